/** The suits and ranks as paths, so that cards look the same whatever fonts a device has. */

/** Filled, in a square from -10 to 10. */
export const SUITS: Record<string, string> = {
  C: "M-1-.6A4.7 4.7 0 1 1 1-.6l.3.3A4.6 4.6 0 1 1 .9 3.4Q1.2 8 4 10h-8q2.8-2 3.1-6.6A4.6 4.6 0 1 1-1.3-.3z",
  D: "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5",
  H: "M0 10C-2.5 5-9.6 1-9.6-4.3-9.6-10.6-1.4-11.2 0-4.8 1.4-11.2 9.6-10.6 9.6-4.3 9.6 1 2.5 5 0 10",
  S: "M0-10.5C2.5-5.5 9.2-2.5 9.2 2.4 9.2 7.2 3 8 .9 4Q1.2 8.2 4 10h-8q2.8-1.8 3.1-6C-3 8-9.2 7.2-9.2 2.4-9.2-2.5-2.5-5.5 0-10.5",
};

/** Stroked, 16 wide and 24 high. */
export const RANKS: Record<string, string> = {
  2: "M1 6c0-8 14-8 14 0 0 7-14 10-14 18h14.5",
  3: "M1.5 0h13L7 9.5c11-1 11 14.5.5 14.5-3.5 0-6-1.5-7-4",
  4: "M12 24V0L0 17h16.5",
  5: "M14 0H3L2 11c5-4 13-2 13 5.5 0 9-12 9.5-14.5 3.5",
  6: "M12 0C5 1 1 8 1 16.8a7 7.2 0 0 0 14 0 7 7 0 0 0-14 0",
  7: "M.5 0h15C10 7 6.5 15 6 24",
  8: "M8 11a6 5.5 0 0 1 0-11 6 5.5 0 0 1 0 11 7 6.5 0 0 0 0 13 7 6.5 0 0 0 0-13",
  9: "M4 24c7-1 11-8 11-16.8a7 7.2 0 0 0-14 0 7 7 0 0 0 14 0",
  T: "M-1.5 1.5 1 0v24M8 6a5.5 6 0 0 1 11 0v12a5.5 6 0 0 1-11 0z",
  J: "M7 0h8M12.5 0v17.5c0 8.5-11.5 8.5-11.5 0",
  Q: "M1 7a7 7 0 0 1 14 0v10a7 7 0 0 1-14 0zM9 18l7.5 7.5",
  K: "M1.5 0v24M15 0 1.5 15M6.5 10l9 14",
  A: "M0 24 8 0l8 24M3 17h10",
};

type Pip = readonly [x: number, y: number];

const pair = (y: number): Pip[] => [[-14, y], [14, y]];
const CORNERS = [...pair(-42), ...pair(42)];
const SIX = [...CORNERS, ...pair(0)];
const EIGHT = [...CORNERS, ...pair(-14), ...pair(14)];

/** From the card's centre. */
export const PIPS: Record<string, Pip[]> = {
  2: [[0, -40], [0, 40]],
  3: [[0, -40], [0, 0], [0, 40]],
  4: CORNERS,
  5: [...CORNERS, [0, 0]],
  6: SIX,
  7: [...SIX, [0, -21]],
  8: [...SIX, [0, -21], [0, 21]],
  9: [...EIGHT, [0, 0]],
  T: [...EIGHT, [0, -28], [0, 28]],
};
