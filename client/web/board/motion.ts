/** Movement, worked out from the difference between two renders. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../ui/sound.ts";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const easing = "cubic-bezier(0.2, 0.8, 0.2, 1)";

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
 * Children that arrive together follow each other by `stagger` milliseconds.
 *
 * CSS transitions would not do, since a node that is moved among its siblings loses them.
 */
export function useGlide(parent: RefObject<HTMLElement | null>, stagger: number, duration: number) {
  const last = useRef(new WeakMap<Element, string>()).current;
  useLayoutEffect(() => {
    const box = parent.current!;
    let delay = 0;
    for (const child of box.children as HTMLCollectionOf<HTMLElement>) {
      const { from, lay = AFAR, to } = child.dataset;
      const [was, now] = [last.get(child), to ?? child.style.transform];
      last.set(child, now);
      if (stillness.matches || was === now) continue;
      const end = to ? `${toward(box, to)} ${AFAR}` : now;
      if (from && !was) {
        const start = { transform: `${toward(box, from)} ${lay}`, opacity: 0 };
        const frames = [start, { opacity: 1, offset: 0.3 }, { transform: end }];
        child.animate(frames, { duration: 380, easing, delay, fill: "backwards" });
        delay = Math.min(delay + stagger, 600);
      } else if (was?.startsWith("translate")) {
        child.animate({ transform: [was, end] }, { duration, easing });
      }
    }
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
 * In a match it stays for a moment, whatever is played meanwhile, and a tap on a card ends that.
 * In a replay it stays until the next one is opened.
 */
export function useHold(
  live: boolean,
  round: number,
  finished: number,
  nextOpened: boolean,
): [boolean, () => void] {
  const [fresh, release] = useMoment(`${round} ${finished}`, HOLD_MS);
  const held = finished > 0 && (live ? fresh : !nextOpened);
  useEffect(() => {
    if (held && live) return () => playSound("sweep");
  }, [held]);
  return [held, release];
}
