/** Small pictures that are the same on both sides, and need no font. */

import { useMemo } from "preact/hooks";

/**
 * A path with round ends, which is filled if it is closed. So a short thick one is a dot. The grid
 * is 32 units square with 0 at its centre, and a stroke is mirrored unless it stands `alone`.
 */
export type Stroke = readonly [colour: string, width: number, path: string, alone?: boolean];

export const INK = "#223";
export const WHITE = "#fff";

export const dot = (colour: string, size: number, x: number, y: number): Stroke => [
  colour,
  size,
  `M${x} ${y}h.01`,
];

export function Drawing({ strokes }: { strokes: readonly Stroke[] }) {
  return useMemo(() => (
    <svg class="drawing" viewBox="-16 -16 32 32" aria-hidden="true">
      {strokes.flatMap(([colour, width, path, alone]) =>
        (alone ? [1] : [1, -1]).map((side) => (
          <path
            d={path}
            stroke={colour}
            stroke-width={width}
            fill={path.endsWith("z") ? colour : "none"}
            transform={`scale(${side} 1)`}
          />
        ))
      )}
    </svg>
  ), [strokes]);
}
