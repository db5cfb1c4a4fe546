/** The faces that a person can choose. Each has a ground of its own, to be known by at any size. */

import type { Face } from "../protocol/screen.ts";
import { dot, INK, type Stroke, WHITE } from "./Drawing.tsx";

const PINK = "#f9a";
const ground = (colour: string) => dot(colour, 34, 0, 0);
const eyes = (x: number, y: number) => dot(INK, 2.8, x, y);

export const FACES: Record<Face, readonly Stroke[]> = {
  fox: [
    ground("#168"),
    ["#f83", 2, "M0-5H4L9-11 11 2 0 11z"],
    [WHITE, 2, "M11 2Q3 3 0 11Q8 9 11 2z"],
    [INK, 1, "M6.5-5l2-3 .5 4z"],
    eyes(4, 0),
    dot(INK, 3.6, 0, 10),
  ],
  cat: [
    ground("#f9b"),
    [INK, 18, "M0 3h2"],
    [INK, 2, "M3-5l6-6 1 11z"],
    dot("#df5", 5, 4.6, 1),
    [INK, 1.5, "M4.6 0v2"],
    dot(PINK, 2.4, 0, 5.5),
    [WHITE, 0.7, "M4 7l8-1M4 8.5l7 2"],
  ],
  dog: [
    ground("#3a9"),
    ["#fdb", 17, "M0-2v5"],
    ["#742", 6, "M8-7l3 9"],
    eyes(3.5, -1.5),
    ["#e45", 4, "M0 8v3"],
    [WHITE, 5.5, "M0 5.5h2"],
    [INK, 3, "M0 3.5h1"],
  ],
  bear: [
    ground("#fd7"),
    dot("#853", 8, 7.5, -7.5),
    dot("#fca", 3.5, 7.5, -7.5),
    dot("#853", 22, 0, 2),
    dot("#fca", 10, 0, 6),
    eyes(4.5, -1),
    [INK, 3, "M0 4.5h1"],
  ],
  panda: [
    ground("#5b4"),
    dot(INK, 8, 7.5, -7.5),
    [WHITE, 20, "M0 2h1"],
    [INK, 5, "M4 0l1.5 2"],
    dot(WHITE, 1.8, 4.2, 0.3),
    [INK, 2.5, "M0 6.5h1"],
  ],
  rabbit: [
    ground("#86d"),
    [WHITE, 5.5, "M3.5 0L5-11"],
    [PINK, 2.2, "M4-4l1-7"],
    [WHITE, 15, "M0 6h1.5"],
    eyes(4, 4.5),
    dot(PINK, 3, 0, 8),
  ],
  frog: [
    ground("#134"),
    ["#7d4", 15, "M0 4h4.5"],
    dot("#7d4", 9, 6, -5),
    dot(WHITE, 6, 6, -5),
    eyes(6, -5),
    [INK, 1.4, "M0 7.5q5 0 8-4"],
  ],
  owl: [
    ground("#339"),
    ["#b74", 3, "M0-7l9-3 1 13q0 10-10 10z"],
    dot(WHITE, 9.5, 5, -1),
    dot(INK, 4.5, 4.6, -1),
    ["#fc2", 1, "M0 3h2l-2 5z"],
  ],
  pig: [
    ground("#29d"),
    ["#e68", 2, "M4-7l7-3v8z"],
    dot("#fbc", 22, 0, 2),
    ["#e68", 7, "M0 5h1.5"],
    [INK, 1.5, "M2 4.5v1"],
    eyes(5, -1),
  ],
  penguin: [
    ground("#aef"),
    [INK, 23, "M0-1v14"],
    [WHITE, 9, "M4-1v7l-2 10"],
    eyes(4, -1),
    ["#f92", 1.5, "M0 2.5h3l-3 4z"],
  ],
  lion: [
    ground("#fec"),
    ["#b41", 3, "M0-13l3 2.5 4-.5 1 4 4 2-1 4 2 3-3 3v4l-4 1-2 3.5-4-1z"],
    dot("#fc4", 5, 6, -6),
    dot("#fc4", 17, 0, 0.5),
    eyes(3.5, -1.5),
    [INK, 1.2, "M0 2.5h1.5L0 4q0 3 3 2M0 3v1"],
  ],
  koala: [
    ground("#ce7"),
    dot("#789", 11, 9, -4.5),
    dot(WHITE, 5.5, 9.5, -4.5),
    dot("#9ab", 20, 0, 2.5),
    eyes(5.3, 1),
    [INK, 5, "M0 3v3"],
  ],
  chick: [
    ground("#d33"),
    dot("#fe4", 23, 0, 2.5),
    ["#fe4", 2.2, "M0-13v5l3.5-4"],
    eyes(5, 0),
    ["#f71", 1.5, "M0 2l3 2-3 3z"],
  ],
  octopus: [
    ground("#7ed"),
    dot("#a3b", 18, 0, -3),
    ["#a3b", 3.4, "M6 2q3 7 6 2M2 4q0 9 4 7"],
    dot(WHITE, 5.5, 4, -2),
    eyes(4, -1.5),
  ],
  ghost: [
    ground("#667"),
    [WHITE, 2, "M0-11q9 0 9 10v11l-3-2.5-3 3-3-3z"],
    [INK, 3, "M3.5-3.5v1.5"],
    dot(INK, 3.5, 0, 3),
  ],
  alien: [
    ground("#717"),
    ["#9fb", 2, "M0-11q10 0 10 9Q9 6 0 12z"],
    [INK, 1.5, "M2 2q0-5 6-5 0 5-6 5z"],
    [INK, 1, "M0 7h1.5"],
  ],
};
