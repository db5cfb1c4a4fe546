/** What this device saw of a match, kept across reloads to hold the host's proofs against. */

import { stored } from "../../../net/storage.ts";
import type { Verdict } from "../../../net/store.ts";
import type { Fact, Hand, Options, Shuffle } from "../../../protocol/screen.ts";
import { upgraded } from "./older-pages.ts";

export const MOST_OBSERVED = 12;
const MOST_SEEN_EARLIER = 20;

interface Laid {
  seat: number;
  cards: Hand;
}

export interface SeenRound {
  seat: number | null;
  /** The shuffle's, joined. Absent from what older pages kept. */
  values?: string;
  dealt: Hand;
  /** Every card that was ever shown in this seat's hand. */
  held: Hand;
  laid: readonly Laid[];
  /** What `laid` was each time that cards came off the table again, as in a take-back. */
  undone?: (readonly Laid[])[];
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
  value: string | null;
  /** The first full set of commitments seen: the only one for which `value` is revealed. */
  promised: Shuffle | null;
  /** As it was shown, until the signed log has been read. */
  shuffle: Shuffle | null;
  /** Whether the host has been asked to sign the opening, and has answered. */
  shuffleSigned: boolean;
  /** What is wrong with how the match began, which spoils every round of it. */
  openingFault: Fact | null;
  /** The rounds that have yet to be checked, as they were seen over this connection. */
  seen: Record<number, SeenRound>;
  /** And over earlier ones. A restore, which always breaks the connection, can undo those. */
  seenEarlier?: [round: number, seen: SeenRound][];
  /** Whether the connection has broken since `head` was signed. */
  reconnected?: boolean;
  /** The match's, when it was last on the screen. */
  version?: number;
  /** Whether the host no longer has a part of the match that this device saw. */
  cut?: boolean;
  /** Whether the host has refused the proof of a round that was seen to end. */
  refused?: boolean;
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
  return kept.get().map((observed) => ({ ...observed, ...upgraded(observed) }));
}

export function observedIn(tag: string): Observed | undefined {
  return allObserved().find((observed) => observed.tag === tag);
}

export const faultsOf = ({ openingFault, verdicts }: Pick<Observed, "openingFault" | "verdicts">) =>
  [openingFault ?? [], ...Object.values(verdicts).map(({ ok, why }) => ok ? [] : why!)].flat();

export const hasFault = (observed: Observed) => faultsOf(observed).length > 0;

/** Its rounds are to be checked again, against the log that the host has now. */
export const afterACut = (observed: Observed): Observed =>
  hasFault(observed)
    ? observed
    : { ...observed, cut: true, shuffleSigned: false, over: false, verdicts: {}, head: null };

export function afterReconnecting(observed: Observed): Observed {
  const seen = Object.entries(observed.seen).map(([n, seen]): [number, SeenRound] => [+n, seen]);
  const seenEarlier = [...observed.seenEarlier ?? [], ...seen].slice(-MOST_SEEN_EARLIER);
  return { ...observed, seen: {}, seenEarlier, reconnected: true };
}

export function keepObserved(observed: Observed): void {
  const others = kept.get().filter(({ tag }) => tag !== observed.tag);
  kept.set([...others, observed].slice(-MOST_OBSERVED));
}
