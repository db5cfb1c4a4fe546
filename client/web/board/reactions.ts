/** The six reactions' pictures. */

import type { Reaction } from "../protocol/screen.ts";
import { dot, INK, type Stroke, WHITE } from "../ui/Drawing.tsx";

const HEAD = dot("#fd4", 32, 0, 0);

export const REACTIONS: Record<Reaction, readonly Stroke[]> = {
  bravo: [
    dot("#27d", 32, 0, 0),
    [WHITE, 3, "M-3-1l4-9q3 1 0 8h8L7 8H-3z", true],
    [WHITE, 3.5, "M-8.5 0v8", true],
  ],
  // A flower, since a heart would name a suit.
  thanks: [
    dot(WHITE, 32, 0, 0),
    ["#e48", 9, "M0-7.5h.01M7-2.3h.01M4.4 6h.01"],
    dot("#fd4", 8, 0, 0),
  ],
  laugh: [
    HEAD,
    [INK, 2, "M3-4q3-5 6 0"],
    [INK, 1, "M0 2h9q-1 9-9 9z"],
    [WHITE, 2, "M0 3.5h7"],
  ],
  wow: [HEAD, dot(WHITE, 8, 6, -4), dot(INK, 4, 6, -4), [INK, 7, "M0 6v2.5"]],
  oops: [
    HEAD,
    dot("#f86", 7, 10, 3),
    [INK, 2, "M9-8L3-5l6 3M0 7l3 2 3-2"],
  ],
  hmm: [
    HEAD,
    dot(INK, 3.6, 5.5, -2),
    [INK, 2, "M-9-6h6M3-9q3-3 6 1M-5 8l10-2", true],
  ],
};
