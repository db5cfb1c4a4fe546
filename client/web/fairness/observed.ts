/** What this device saw of a match, kept across reloads to hold the host's proofs against. */

import { stored } from "../net/storage.ts";
import type { Verdict } from "../net/store.ts";
import type { Hand, Options, Shuffle } from "../protocol/screen.ts";

export const MOST_OBSERVED = 12;

export interface Laid {
  seat: number;
  cards: Hand;
}

export interface SeenRound {
  seat: number | null;
  dealt: Hand;
  /** Every card that was ever shown in this seat's hand. */
  held: Hand;
  laid: readonly Laid[];
  /** Whether the round was seen to end, so that nothing can have been laid after `laid`. */
  whole: boolean;
}

export interface Observed {
  tag: string;
  hostKey: string;
  game: string;
  /** As the table showed them. Absent from what a page kept before there were other packs. */
  options?: Options;
  day: string | null;
  practice: boolean;
  seats: number;
  match: number | null;
  /** Whether this device had a seat from before the shuffle, and so a right to a part in it. */
  entitled: boolean;
  value: string | null;
  /** The first full set of commitments seen: the only one for which `value` is revealed. */
  promised: Shuffle | null;
  shuffle: Shuffle | null;
  /** Whether the host has been asked to sign the shuffle, and has answered. */
  shuffleSigned: boolean;
  /** What is wrong with how the match began, which spoils every round of it. */
  openingFault: string | null;
  /** The rounds that have yet to be checked. */
  seen: Record<number, SeenRound>;
  finishedRounds: number;
  /** Whether the match is known to have no more rounds than those. */
  over: boolean;
  verdicts: Record<number, Verdict>;
  /** The signed head of the last round that was checked. */
  head: string | null;
}

// The key is what released pages stored under.
const kept = stored<Observed[]>("witnesses", []);

export function allObserved(): Observed[] {
  return kept.get();
}

export function observedIn(tag: string): Observed | undefined {
  return kept.get().find((observed) => observed.tag === tag);
}

export function keepObserved(observed: Observed): void {
  const others = kept.get().filter(({ tag }) => tag !== observed.tag);
  kept.set([...others, observed].slice(-MOST_OBSERVED));
}
