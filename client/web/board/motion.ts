/** Movement, worked out from the difference between two renders. */

import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { playSound } from "../ui/sound.ts";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const easing = "cubic-bezier(0.2, 0.8, 0.2, 1)";

/**
 * Glides each child to its `transform`: from where it was, or from its `data-from` if it is new.
 * Children that arrive together follow each other by `stagger` milliseconds.
 *
 * CSS transitions would not do, since a node that is moved among its siblings loses them.
 */
export function useGlide(parent: RefObject<HTMLElement | null>, stagger: number, duration: number) {
  const last = useRef(new WeakMap<Element, string>()).current;
  useLayoutEffect(() => {
    let delay = 0;
    for (const child of parent.current!.children as HTMLCollectionOf<HTMLElement>) {
      const [was, now, from] = [last.get(child), child.style.transform, child.dataset.from];
      last.set(child, now);
      if (stillness.matches || was === now) continue;
      if (was) {
        child.animate({ transform: [was, now] }, { duration, easing });
      } else if (from) {
        const frames = [{ transform: from, opacity: 0, offset: 0 }, { opacity: 1, offset: 0.3 }];
        child.animate(frames, { duration: 380, easing, delay, fill: "backwards" });
        delay = Math.min(delay + stagger, 600);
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
