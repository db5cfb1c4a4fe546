/**
 * The upper half of each court card and joker, as layers from back to front. The lower is the
 * same, turned.
 */

/** A paint is a class in cards.css. */
type Layer = readonly [paint: string, path: string];

const dot = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

export const FRAME =
  "M37 7h52q4 0 4 4v63q0 4-4 4H71q-4 0-4 4v47q0 4-4 4H11q-4 0-4-4V66q0-4 4-4h18q4 0 4-4V11q0-4 4-4";
export const SASH = "M7 77 93 63";

const ROBE: Layer[] = [
  ["robe", "M7 77v-5q18-2 27-10 3-11 17-14h18q20 2 24 11v4z"],
  ["trim", "M45 51 51 48h18l7 2-5 17-23 3z"],
  ["thread", "M40 58l2 12M35 65l1 6M81 55l-2 10M87 58l-1 6"],
];
const FACE: Layer[] = [
  ["skin", "M56 42h8v8l-4 4-4-4z"],
  ["skin", "M51 25h18v10c0 7-5 11-9 11s-9-4-9-11z"],
  ["ink", dot(56, 33, 0.7) + dot(64, 33, 0.7)],
  ["line", "M53.5 30.5q2-1.5 4.5-.3M62 30.2q2.5-1.2 4.5.3M60.3 33l.9 4.3h-2"],
];

const diamond = (x: number, y: number) => `M${x} ${y - 4}l2.6 4-2.6 4-2.6-4z`;

const JESTER: Layer[] = [
  ["robe", "M7 77v-5q18-2 27-10 3-11 17-14h9v22z"],
  ["trim", "M60 48h9q20 2 24 11v4l-33 7z"],
  ["gold", diamond(39, 64) + diamond(50, 66) + diamond(29, 69.5) + diamond(71, 63)],
  ["auburn", "M50 26q-4 7-2 13l4-2h16l4 2q2-6-2-13z"],
  ["white", "M54 45q-8 1-14 9l9-1v7l7-5 4 8 4-8 7 4v-6l8-1q-6-6-13-7z"],
  ["gold", dot(39.5, 55, 1.7) + dot(49, 60.5, 1.7) + dot(60, 64, 1.7) + dot(71.5, 59, 1.7)],
  ...FACE,
  ["lips", "M55 39q5 2 10 0-1.5 4.3-5 4.3T55 39"],
  ["white", "M56.3 39.7q3.7 1.2 7.4 0-3.7 3-7.4 0"],
  ["gold", "M54 24c-1-8 3-14 12-13.5-3 3 1 7 0 13.5z"],
  ["trim", "M50 27c-2-6-8-8-12-2-1-14 17-15 22 0z"],
  ["robe", "M70 27c2-6 7-8 10-3 1-13-15-14-20 1z"],
  ["white", "M49.5 24.5q10.5-3 21 0V29q-10.5-3-21 0z"],
  ["gold", dot(38, 27, 2.3) + dot(68, 10.8, 2.1) + dot(80, 26, 2.3)],
];

export const COURTS: Record<string, Layer[]> = {
  K: [
    ["silver", "M50 25c-5 7-2 12-6 18q3 6 9 3h14q6 3 9-3c-4-6-1-11-6-18z"],
    ...ROBE,
    ["white", "M38 55q4-6 13-8l9 9 9-9q9 1 14 5-8 3-23 14-12-9-22-11"],
    [
      "ink",
      dot(46, 54, 0.6) + dot(52, 57, 0.6) + dot(60, 61, 0.6) + dot(68, 56, 0.6) + dot(74, 52, 0.6),
    ],
    ...FACE,
    ["silver", "M51 36q3 5 9 2.5 6 2.5 9-2.5c1 9-4 14-9 18-5-4-10-9-9-18"],
    ["line", "M54.5 42q3.5 1 5.5-2 2 3 5.5 2M58.5 44h3M60 47v4"],
    ["gold", "M50 26 46 13l8 6 6-9 6 9 8-6-4 13q-10-2-20 0"],
    ["robe", dot(60, 20.5, 1.8) + dot(46, 13, 1.5) + dot(74, 13, 1.5)],
    ["silver", "M82.5 46V17l2.5-6 2.5 6v29z"],
    ["gold", "M79 45h12v3h-4.5v11h-3V48H79z"],
    ["skin", dot(85, 53.5, 3.2)],
  ],
  Q: [
    ["auburn", "M51 23c-8 7-3 15-9 25q2 7 10 5h16q8 2 10-5c-6-10-1-18-9-25z"],
    ...ROBE,
    ["gold", "M46 50l6-3h16l6 3q-3 12-14 14-11-2-14-14"],
    ["skin", "M51 49l5-2h8l5 2q-2 8-9 9-7-1-9-9"],
    ...FACE,
    ["lips", "M57.3 40.7q1.7-1.4 2.7-.5 1-.9 2.7.5-2.7 2.8-5.4 0"],
    ["auburn", "M50 34V23h20v11q-2-6-10-8.5Q52 28 50 34"],
    ["gold", "M51 24l-3-9 5 3 2-5 3 4 2-6 2 6 3-4 2 5 5-3-3 9q-9-3-18 0"],
    ["white", dot(60, 11, 1.6) + dot(48, 14.5, 1.3) + dot(72, 14.5, 1.3) + dot(60, 54, 1.5)],
    ["leaf", "M84.3 52V32h1.4v10q1-5 5-5 0 6-5 7.5V52z"],
    ["lips", dot(85, 24.5, 3) + dot(81.5, 28, 3) + dot(88.5, 28, 3) + dot(85, 31.5, 3)],
    ["gold", dot(85, 28, 2)],
    ["skin", dot(85, 53, 3)],
  ],
  J: [
    ["gold", "M50 24c-4 6-3 11-5 15q1 6 8 4h14q7 2 8-4c-2-4-1-9-5-15z"],
    ...ROBE,
    ["gold", "M57 53h6v15l-6 1z"],
    ["ink", dot(60, 60, 0.6) + dot(60, 64, 0.6)],
    ...FACE,
    ["white", "M54 45l6 8-7 5-5-9zM66 45l-6 8 7 5 5-9z"],
    ["line", "M57.5 40.8q2.5 1.6 5 0"],
    ["white", "M54 20C44 20 38 16 37 10c8-1 16 2 17 10"],
    ["robe", "M50 25c-7-5 0-11 12-11 14 0 18 7 8 11z"],
    ["trim", "M49.5 23q10.5-2 21 0v4.5q-10.5-2-21 0z"],
    ["gold", dot(53, 24, 2) + "M84 60V22h2v38z"],
    ["silver", "M85 10l3.5 9-3.5 6-3.5-6z"],
    ["skin", dot(85, 52, 3.2)],
  ],
  // The big joker holds a wand, and the little one juggles.
  H: [
    ...JESTER,
    ["ink", "M84.5 60V40h1v20z"],
    ["gold", "M85 30.5l1.8 4.3 4.6.4-3.5 3 1.1 4.5-4-2.4-4 2.4 1.1-4.5-3.5-3 4.6-.4z"],
    ["skin", dot(85, 53, 3.2)],
  ],
  L: [
    ...JESTER,
    ["white", dot(84, 44, 2.7) + dot(88, 23, 2.7)],
    ["robe", dot(87.5, 34.5, 2.7) + dot(85, 13, 2.7)],
    ["skin", "M80 50q5 2 10 0-1 6-5 6t-5-6"],
  ],
};
