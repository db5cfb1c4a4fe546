/**
 * Where everything goes on a board of a given size, in pixels.
 *
 * Cards travel between the hand, the seats and the centre, so one function places all three.
 * Bare numbers are sizes on a small phone, and `scale` enlarges them for bigger screens.
 */

export interface Point {
  x: number;
  y: number;
}

export interface HandArea {
  top: number;
  middle: number;
  width: number;
  height: number;
  card: number;
  perRow: number;
  rowStep: number;
  /** How much of the front row's height is on the screen. */
  showing: number;
}

export interface Geometry {
  /** A phone held upright, a phone on its side, or anything roomier. */
  shape: "tall" | "flat" | "wide";
  scale: number;
  /** Around the table, smaller around it when there are many, or in a list down its left. */
  seating: "ring" | "crowded" | "listed";
  cloth: { left: number; right: number; top: number; bottom: number };
  centre: Point;
  /** The width of a card on the table. */
  card: number;
  /** From the bottom, going left. */
  places: Point[];
  hand: HandArea;
}

export const CARD_RATIO = 1.4;
const THUMB = 44;
const CROWD = 8;
/** A pack larger than this is two decks. */
const ONE_DECK = 60;

const clamp = (low: number, value: number, high: number) => Math.max(low, Math.min(value, high));

interface Needs {
  width: number;
  height: number;
  seats: number;
  /** The most cards that the hand will hold; 0 when there is none to show. */
  capacity: number;
  tappable: boolean;
  /** A panel fills the middle, so on a phone the side seats move up out of its way. */
  tallTray?: boolean;
  /** The most cards that a seat is dealt. */
  dealt: number;
  /** Whether every hand is face up. */
  open: boolean;
}

export function shapeOf({ width, height }: { width: number; height: number }): Geometry["shape"] {
  return width < height * 1.15 ? "tall" : height < 480 ? "flat" : "wide";
}

function seatingFor({ seats, dealt, open }: Needs): Geometry["seating"] {
  if (seats < CROWD && dealt * seats <= ONE_DECK) return "ring";
  // Two decks make a tall hand, which leaves room for only one full-sized seat at each edge.
  return open ? "listed" : seats > 5 ? "crowded" : "ring";
}

export function geometry(needs: Needs): Geometry {
  const { width, height, tappable } = needs;
  const shape = shapeOf(needs);
  const seating = seatingFor(needs);
  const [leastWidth, leastHeight] = {
    tall: [seating === "listed" ? 480 : 360, tappable ? 620 : 540],
    flat: [720, 370],
    wide: [860, tappable ? 640 : 560],
  }[shape];
  const scale = clamp(0.75, Math.min(width / leastWidth, height / leastHeight), 3);
  const hand = handArea(needs, shape, scale);

  const reach = height * (shape === "flat" ? 0.84 : 0.7);
  const margin = shape === "tall" ? 47 * scale : Math.max(96 * scale, width / 2 - reach);
  const top = { tall: 104, flat: 30, wide: 84 }[shape] * scale;
  const dock = hand.top - (shape === "wide" && !needs.capacity ? 50 : 30) * scale;
  const freeTop = top + { tall: 46, flat: 28, wide: 56 }[shape] * scale;
  const freeBottom = dock - { tall: 58, flat: 18, wide: 56 }[shape] * scale;
  const list = seating === "listed" ? (shape === "wide" ? 470 : 325) * scale : 0;
  const centre = { x: (list + width) / 2, y: (freeTop + freeBottom) / 2 };
  const card = Math.min(
    (freeBottom - freeTop) / 2.7,
    (width - list) / 3,
    (shape === "tall" ? 70 : 92) * scale,
  );

  const inset = margin - (shape === "tall" ? 36 : 0) * scale;
  const bottom = shape === "flat"
    ? -40 * scale
    : needs.capacity
    ? hand.height * 0.55
    : height - dock;
  const others = {
    ring: () => ringPlaces(needs, shape, scale, margin, top, centre),
    crowded: () => crowdedPlaces(needs, shape, scale, margin, top, dock),
    listed: () => listedPlaces(needs, 6 * scale, 56 * scale, dock - 30 * scale),
  }[seating]();
  return {
    shape,
    scale,
    seating,
    cloth: { left: inset, right: inset, top: top - 8 * scale, bottom },
    centre,
    card: Math.max(card, 40),
    places: [{ x: centre.x, y: dock }, ...others],
    hand,
  };
}

function ringPlaces(
  { width, seats, tallTray }: Needs,
  shape: Geometry["shape"],
  scale: number,
  margin: number,
  top: number,
  centre: Point,
): Point[] {
  const others = seats - 1;
  const atTop = others % 2 || (others === 2 && shape === "flat" ? 0 : 2);
  const perSide = (others - atTop) / 2;
  const spread = Math.max({ tall: 54, flat: 32, wide: 62 }[shape] * scale, (centre.y - top) * 0.36);
  const level = tallTray && shape !== "wide"
    ? top + (shape === "tall" ? 16 : 68) * scale
    : centre.y - (shape === "tall" ? perSide > 1 ? 28 : 34 : 0) * scale;
  const left = [[], [level], [level + spread, level - spread]][perSide].map((y) => ({
    x: margin,
    y,
  }));
  const apart = (centre.x - margin) * (perSide ? 0.42 : 0.5);
  // On a flat phone a seat's cards stick out to its left, so the far seats sit a little right.
  const across = [[], [0], [-apart, apart]][atTop].map((x) => ({
    x: centre.x + (shape === "flat" ? clamp(-74 * scale, x, 90 * scale) : x),
    y: top,
  }));
  return around(left, across, width);
}

/** A row along the far side, and a column down each edge that stops short of the dock. */
function crowdedPlaces(
  { width, seats, tappable }: Needs,
  shape: Geometry["shape"],
  scale: number,
  margin: number,
  top: number,
  dock: number,
): Point[] {
  const others = seats - 1;
  // On a flat phone the plaques leave room for only two between them.
  const atTop = others % 2 === 0 ? 2 : shape === "flat" ? 1 : 3;
  const perSide = (others - atTop) / 2;
  const first = top + { tall: 44, flat: 46, wide: 72 }[shape] * scale;
  const last = dock - { tall: tappable ? 150 : 84, flat: 56, wide: 100 }[shape] * scale;
  const step = Math.min((last - first) / (perSide - 1), 150 * scale);
  const x = shape === "tall" ? 38 * scale : margin;
  const left = Array.from(
    { length: perSide },
    (_, n) => ({ x, y: (first + last) / 2 + ((perSide - 1) / 2 - n) * step }),
  );
  const apart = shape === "flat" ? 162 * scale : (width - 2 * x) / (atTop + 1);
  const middle = width / 2 + (shape === "flat" ? 8 * scale : 0);
  const across = Array.from(
    { length: atTop },
    (_, n) => ({ x: middle + (n - (atTop - 1) / 2) * apart, y: top }),
  );
  return around(left, across, width);
}

/** Each is the left end of a row. Going left from the near seat is going up the list. */
function listedPlaces({ seats }: Needs, x: number, top: number, bottom: number): Point[] {
  const step = (bottom - top) / (seats - 1);
  return Array.from({ length: seats - 1 }, (_, n) => ({ x, y: bottom - (n + 0.5) * step }));
}

/** The right edge mirrors the left. */
const around = (left: Point[], across: Point[], width: number) => [
  ...left,
  ...across,
  ...left.map(({ x, y }) => ({ x: width - x, y })).reverse(),
];

/** A hand that is tapped takes as many rows as it needs to give each card a thumb's width. */
function handArea(needs: Needs, shape: Geometry["shape"], scale: number): HandArea {
  const { capacity, tappable } = needs;
  const card = { tall: tappable ? 70 : 56, flat: 64, wide: 88 }[shape] * scale;
  const width = needs.width - 22;
  // A phone on its side has no height for a second row, so its cards may sit a little closer.
  const step = !tappable ? 1 : shape === "flat" ? 30 : THUMB;
  const perRow = Math.max(1, Math.floor((width - card) / step) + 1);
  const rows = Math.ceil(capacity / perRow);
  const rowStep = Math.max(THUMB + 6, card * 0.74);
  const roomy = shape !== "flat" && needs.height / scale > (shape === "tall" ? 720 : 630);
  const showing = roomy ? card * CARD_RATIO + 14 * scale : card * 1.12;
  const height = rows ? (rows - 1) * rowStep + showing : 14 * scale;
  const top = needs.height - height;
  return { top, middle: needs.width / 2, width, height, card, perRow, rowStep, showing };
}

export interface Pose extends Point {
  turn: number;
  scale?: number;
}

/** For an element whose own origin is its centre. */
export const transformOf = ({ x, y, turn, scale = 1 }: Pose) =>
  `translate(${x.toFixed(1)}px, ${y.toFixed(1)}px) rotate(${turn.toFixed(1)}deg) scale(${scale})`;
