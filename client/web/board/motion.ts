/** Movement, worked out from the difference between two renders. */

import { createContext, type RefObject } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../ui/sound.ts";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const easing = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/** The scene's `timeScale`. The lengths here are those at the normal speed. */
export const TimeScale = createContext(1);
const FLIGHT_MS = 380;
/** From a card's setting out until it has been seen to land. */
export const LANDING_MS = FLIGHT_MS + 250;

/** From the middle of the box that the card is in. */
export interface Pose {
  x: number;
  y: number;
  turn: number;
  scale?: number;
}

export const transformOf = ({ x, y, turn, scale = 1 }: Pose) =>
  `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${turn.toFixed(1)}deg) scale(${scale})`;

const AFAR = "rotate(25deg) scale(0.4)";

/** The transform that takes a child of `box` to the middle of another part of the board. */
function toward(box: Element, selector: string): string {
  const [from, to] = [box, box.closest(".tableau")!.querySelector(selector) ?? box]
    .map((element) => element.getBoundingClientRect());
  const x = to.x - from.x + (to.width - from.width) / 2;
  return transformOf({ x, y: to.y - from.y + (to.height - from.height) / 2, turn: 0 });
}

/**
 * Glides each child to its `transform`. A new one comes from the part of the board that its
 * `data-from` selects, where it lay as its `data-lay` says, and one with a `data-to` flies off there.
 * Children that arrive together follow each other by `stagger` milliseconds, and none flies off
 * until the last to arrive has landed. One that loses its `data-to` flies back.
 *
 * CSS transitions would not do, since a node that is moved among its siblings loses them.
 */
export function useGlide(parent: RefObject<HTMLElement | null>, stagger: number, duration: number) {
  const last = useRef(new WeakMap<Element, string>()).current;
  const arrivals = useRef(new WeakMap<Element, Animation>()).current;
  const landed = useRef(0);
  const scale = useContext(TimeScale);
  useLayoutEffect(() => {
    const box = parent.current!;
    const untilLanded = landed.current - performance.now();
    // Started only when all are measured, or each would have the page laid out again.
    const flights: (() => void)[] = [];
    let delay = 0;
    for (const child of box.children as HTMLCollectionOf<HTMLElement>) {
      const { from, lay = AFAR, to } = child.dataset;
      const [was, now] = [last.get(child), to ?? child.style.transform];
      last.set(child, now);
      if (was === now) continue;
      const end = () => to ? `${toward(box, to)} ${AFAR}` : now;
      const flownTo = !to && !was?.startsWith("translate") && was;
      const source = flownTo || !was && from;
      if (source) {
        landed.current = performance.now() + (delay + LANDING_MS) * scale;
        if (stillness.matches) continue;
        const start = { transform: `${toward(box, source)} ${flownTo ? AFAR : lay}`, opacity: 0 };
        // With no end of its own, a flight follows the card's place if that moves meanwhile.
        const frames = [start, { opacity: 1, offset: 0.3 }, to ? { transform: end() } : {}];
        const timing = { duration: FLIGHT_MS * scale, delay: delay * scale };
        flights.push(() => {
          const flight = child.animate(frames, { ...timing, easing, fill: "backwards" });
          arrivals.set(child, flight);
          child.dataset.flying = "";
          flight.onfinish = flight.oncancel = () => delete child.dataset.flying;
        });
        delay = Math.min(delay + stagger, 600);
      } else if (was?.startsWith("translate")) {
        const transform = [was, end()];
        const glide = () => {
          delete child.dataset.resting;
          if (stillness.matches || last.get(child) !== now || !child.isConnected) return;
          child.animate({ transform }, { duration: duration * scale, easing });
        };
        if (to && untilLanded > 0) {
          child.dataset.resting = "";
          setTimeout(glide, untilLanded);
        } else if (to || arrivals.get(child)?.playState !== "running") flights.push(glide);
      }
    }
    flights.forEach((start) => start());
  });
}

/** True for `length` milliseconds after `key` changes, or until it is ended by hand. */
export function useMoment(key: unknown, length: number): [boolean, () => void] {
  const [settled, settle] = useState(key);
  useEffect(() => {
    const timer = setTimeout(() => settle(key), length);
    return () => clearTimeout(timer);
  }, [key]);
  return [settled !== key, () => settle(key)];
}

export const HOLD_MS = 1300;

/**
 * Whether the trick or pile that has just finished is still on the table.
 *
 * It stays until the next one is opened, so that no card has to wait for it. In a match it stays
 * only for a moment, and a tap on a card ends that.
 */
export function useHold(
  live: boolean,
  round: number,
  finished: number,
  nextOpened: boolean,
): [boolean, () => void] {
  // After a take-back, the last one to have finished is no news, and nothing is swept.
  const last = useRef({ round, finished, wentBack: false });
  const was = last.current;
  if (was.round !== round || was.finished !== finished) {
    last.current = { round, finished, wentBack: was.round === round && finished < was.finished };
  }
  const { wentBack } = last.current;
  const length = HOLD_MS * useContext(TimeScale);
  const [fresh, release] = useMoment(`${round} ${finished}`, wentBack ? 0 : length);
  const held = finished > 0 && !nextOpened && (fresh && !wentBack || !live);
  useEffect(() => {
    if (held && live) return () => last.current.wentBack || playSound("sweep");
  }, [held]);
  return [held, release];
}
