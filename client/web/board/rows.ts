/** Where each card of the hand lies, in pixels from the middle of the hand's box. */

import type { Layout } from "./layout.ts";
import type { Pose } from "./motion.ts";

/** These are in card widths. */
const CARD_HEIGHT = 1.4;
export const LIFT = 0.16;
const ARCH = 0.07;
const INDEX = { usual: { width: 0.36, height: 0.62 }, large: { width: 0.46, height: 0.8 } };

/** In pixels: how much of a card a thumb needs, and the room at each end of a row. */
const THUMB = 41;
const MARGIN = 6;
/** The hand keeps its height as it empties, but gives back the room for any more cards than this. */
const STEADY = 18;

interface Needs {
  ids: readonly string[];
  /** By id, the row that each card was given. It is read, and brought up to date. */
  rowOf: Map<string, number>;
  /** Each card's suit or rank. Rows break between these. */
  groups: readonly string[];
  dealt: number;
  /** The most rows that it may take to give each card a thumb's width. */
  rows: number;
  large: boolean;
}

export function layOutHand(at: Layout, needs: Needs) {
  const { groups, dealt, rows, large } = needs;
  const index = large ? INDEX.large : INDEX.usual;
  const isShort = at.height < 720 * at.scale;
  const card = at.scale * { tall: isShort ? 56 : 68, flat: 58, wide: 80 }[at.shape];
  const span = at.width - card - 2 * MARGIN;
  const inRow = (step: number) => Math.floor(span / step) + 1;
  const most = inRow(index.width * card);
  const cards = Math.max(groups.length, Math.min(dealt, STEADY), 1);
  const easy = Math.min(most, Math.max(inRow(THUMB), Math.ceil(cards / rows)));

  const rowStep = Math.max(THUMB + 4, card * (index.height + LIFT));
  const heightOf = (rows: number) => (rows - 1) * rowStep + card * (CARD_HEIGHT + ARCH + LIFT);
  const room = Math.ceil(cards / easy);
  const height = heightOf(room);
  const lengths = steadyRows(
    needs,
    room,
    () => rowLengths(groups, Math.ceil(groups.length / easy), most),
  );
  const first = card * (LIFT + CARD_HEIGHT / 2) - heightOf(lengths.length) / 2;

  const poses = lengths.flatMap((length, row) =>
    Array.from({ length }, (_, place): Pose => {
      const x = (place - (length - 1) / 2) * Math.min(card * 0.8, span / Math.max(1, length - 1));
      const along = 2 * x / span;
      return { x, y: first + row * rowStep + card * ARCH * along ** 2, turn: along * 1.5 };
    })
  );
  return { card, height, poses };
}

/** Each card keeps its row, so that none jumps from under a finger, while that still fits. */
function steadyRows({ ids, rowOf }: Needs, room: number, afresh: () => number[]): number[] {
  const rows = ids.map((id) => rowOf.get(id) ?? NaN);
  const used = [...new Set(rows)];
  if (used.length <= room && rows.every((row, index) => row >= (rows[index - 1] ?? 0))) {
    return used.map((row) => rows.filter((each) => each === row).length);
  }
  const lengths = afresh();
  rowOf.clear();
  lengths.flatMap((length, row) => Array(length).fill(row))
    .forEach((row, index) => rowOf.set(ids[index], row));
  return lengths;
}

/** The most even rows that split no group, unless one would then hold more than `most`. */
function rowLengths(groups: readonly string[], rows: number, most: number): number[] {
  const { length } = groups;
  if (rows <= 1) return [length];
  const unevenness = (lengths: number[]) => lengths.reduce((sum, each) => sum + each ** 2, 0);
  const cuts = [...groups.keys()].filter((cut) => cut && groups[cut] !== groups[cut - 1]);
  const cutAt = (cut: number) => [cut, ...rowLengths(groups.slice(cut), rows - 1, most)];
  const [best] = [[length], ...cuts.map(cutAt)]
    .filter((lengths) => Math.max(...lengths) <= most)
    .sort((a, b) => unevenness(a) - unevenness(b));
  return best ?? cutAt(Math.ceil(length / rows));
}
