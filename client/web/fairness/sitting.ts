/** A duplicate sitting's one shuffle, which is made before its tables open (see docs/fairness.md). */

import type { Link } from "../net/link.ts";
import { stored } from "../net/storage.ts";
import type { NightView } from "../protocol/screen.ts";
import { NO_PART, type Part, seeShuffle, shuffleAnswer } from "./shuffle.ts";

const latest = stored<[tag: string, part: Part] | null>("sitting-shuffle", null);

/** What this device did in the shuffle with this tag, if that was its last sitting's. */
export function partIn(tag: string): Part {
  const [kept, part] = latest.get() ?? [];
  return kept === tag ? part! : NO_PART;
}

/** Answer the shuffle's present step. Doing so twice does no harm. */
export function takePart({ shuffle: shown, you }: NightView, link: Link): void {
  if (!shown || shown.step === "done" || you.place_in_shuffle === null) return;
  const shuffle = { ...shown, values: [], shared: true };
  const part = seeShuffle(partIn(shown.tag), shuffle, true);
  latest.set([shown.tag, part]);
  const answer = shuffleAnswer(part, shuffle);
  if (answer) link.ask(answer[0], answer[1]).catch(() => {});
}

/** How many rounds of the shuffle with this tag can have proofs yet, as far as the night says. */
export const openRounds = (tag: string, night?: NightView | null) =>
  night?.shuffle?.tag === tag ? night.open_rounds : Infinity;

/** Changes whenever there may be something new to answer, or to check. */
export const stepOf = (night?: NightView | null) =>
  night?.shuffle &&
    [night.shuffle.tag, night.shuffle.step, night.open_rounds, night.you.place_in_shuffle].join() ||
  "";
