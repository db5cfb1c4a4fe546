/** The few choices about the board that its size decides. The style sheets do the rest. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

export interface Size {
  width: number;
  height: number;
}

export function useSize(box: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = box.current!;
    const measure = () => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** The least size, in pixels, of an upright screen, a phone on its side, and anything roomier. */
const SMALLEST = { tall: [400, 720], flat: [860, 420], wide: [900, 660] };

export interface Layout extends Size {
  shape: keyof typeof SMALLEST;
  /** How many times the smallest it is, and never under 1. */
  scale: number;
  /** The size of its text, which grows with the board and with the reader's own text size. */
  em: number;
}

export function layoutOf({ width, height }: Size, rem: number): Layout {
  const shape = width < height * 1.15 ? "tall" : height < 520 ? "flat" : "wide";
  const [leastWidth, leastHeight] = SMALLEST[shape];
  const scale = Math.max(1, Math.min(width / leastWidth, height / leastHeight, 3));
  return { width, height, shape, scale, em: Math.max(rem, 16) + 16 * (scale - 1) };
}

/** Seats from the reader's left, shared among the table's left, far and right sides. */
export function sidesOfTable<T>(seats: readonly T[]): [left: T[], far: T[], right: T[]] {
  const far = seats.length === 2 ? 0 : seats.length % 2 ? (seats.length < 7 ? 1 : 3) : 2;
  const side = (seats.length - far) / 2;
  return [seats.slice(0, side), seats.slice(side, side + far), seats.slice(side + far)];
}
