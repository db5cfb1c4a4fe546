/** Takes part in each shuffle, notes what is shown, and checks every round once it is over. */

import { games } from "../../../games/index.ts";
import { onlineLink } from "../../../net/connection.ts";
import { type Link, OFFLINE } from "../../../net/link.ts";
import { keepReceipt } from "../../../net/receipts.ts";
import { current, subscribe, update } from "../../../net/store.ts";
import { hex } from "../../../protocol/bytes.ts";
import type { Proof } from "../../../protocol/replies.ts";
import type { Screen, Shuffle, View } from "../../../protocol/screen.ts";
import { fact } from "../../../words/catalogue.ts";
import { beginsWith } from "../checks.ts";
import {
  afterACut,
  afterReconnecting,
  allObserved,
  hasFault,
  keepObserved,
  type Observed,
  observedIn,
} from "./observed.ts";
import { judged, noteOn, signedHead, withOpening } from "./check-round.ts";
import { answer, NO_PART, seeShuffle } from "./shuffle.ts";
import { openRounds, partIn, stepOf, takePart } from "./duplicate.ts";

const MOST_UNDONE = 10;

/** A duplicate sitting's tables share a shuffle, whose tag stands for this device's own match. */
function tagOf(screen: Screen | null): string | undefined {
  const table = screen?.table;
  return table?.shuffle && !(table.shuffle.shared && table.seat === null)
    ? table.shuffle.tag
    : screen?.play?.tag;
}

function nothingObserved(tag: string, screen: Screen): Observed {
  const table = screen.table!;
  return {
    tag,
    hostKey: screen.host!.signing_key,
    game: table.game,
    options: table.options,
    day: table.mode === "daily" ? table.day : null,
    practice: table.practice || table.seat === null,
    seats: table.seats.length,
    match: null,
    ...table.fixed ? partIn(tag) : NO_PART,
    shuffleSigned: false,
    openingFault: null,
    seen: {},
    finishedRounds: 0,
    over: false,
    verdicts: {},
    head: null,
  };
}

function seeView(observed: Observed, view: View, shuffle: Shuffle | null): Observed {
  if (view.round < 1 || view.round in observed.verdicts) return observed;
  const whole = view.phase === "scored" || view.phase === "finished";
  const earlier = observed.seen[view.round];
  const before = earlier?.seat === view.seat ? earlier : undefined;
  const { dealt = [], held = [], laid: laidBefore = [], undone = [] } = before ?? {};
  const laid = games[view.game].played(view);
  const seen = {
    seat: view.seat,
    values: shuffle?.values.join(),
    dealt: dealt.length ? dealt : view.dealt,
    held: [...new Set([...held, ...view.hand])],
    laid,
    // What was seen must be in the log, whatever a later view says of it.
    undone: beginsWith(laid, laidBefore) ? undone : [...undone, laidBefore].slice(0, MOST_UNDONE),
    whole,
  };
  return {
    ...observed,
    seen: { ...observed.seen, [view.round]: seen },
    finishedRounds: view.round - (whole ? 0 : 1),
  };
}

function observe(screen: Screen, last: Screen | null, link: Link, isNewLink: boolean): void {
  const { table, play } = screen;
  const tag = tagOf(screen);
  if (!table || !tag || (table.match === null && !table.shuffle)) return;
  let observed = observedIn(tag) ?? nothingObserved(tag, screen);
  if (play && table.match === observed.match && play.version < (observed.version ?? 0)) {
    observed = { ...afterACut(observed), shuffle: null, finishedRounds: 0 };
  }
  observed = { ...observed, match: observed.match ?? table.match, over: table.stage === "over" };
  if (table.shuffle) observed = seeShuffle(observed, table.shuffle, table.seat !== null);
  if (play && table.match === observed.match) {
    observed = seeView({ ...observed, version: play.version }, play.view, table.shuffle);
  }
  keepObserved(observed);

  const isNewStep = tag !== tagOf(last) || table.shuffle?.step !== last?.table?.shuffle?.step;
  if (isNewStep || isNewLink) answer(observed, () => current().screen?.table?.shuffle, link);
}

function publish(): void {
  const observed = observedIn(tagOf(current().screen) ?? "");
  const note = observed && (observed.refused ? fact("fair-refused") : noteOn(observed));
  update({
    verdicts: observed?.verdicts ?? {},
    openingFault: observed?.openingFault ?? null,
    dealNote: note && !hasFault(observed) ? note : null,
  });
}

const nextRound = (observed: Observed) => Object.keys(observed.verdicts).length + 1;

/**
 * Null if the host refuses, and undefined if another table has yet to play that round.
 * Rejects when the link breaks.
 */
function askProof({ match, shuffle }: Observed, round: number, link: Link) {
  return link.ask("get_proof", { match: match!, round }).catch((error) => {
    if (error === OFFLINE) throw error;
    return shuffle?.shared && error.code === "withheld" ? undefined : null;
  });
}

/** After a restore, a match that is no longer on the screen may have lost its number to another. */
const isAnothers = ({ first, events }: Proof, tag: string) =>
  first === 1 && !events[0]?.data.includes(tag) && tag !== tagOf(current().screen);

/** With this receipt, a host cannot erase a match that it abandoned on seeing the first deal. */
async function keepOpeningsReceipt(tag: string, link: Link): Promise<void> {
  const proof = await askProof(observedIn(tag)!, 0, link);
  const observed = { ...observedIn(tag)!, shuffleSigned: true };
  const receipt = proof && !isAnothers(proof, tag) &&
    signedHead(observed.hostKey, observed.match!, proof);
  if (receipt) keepReceipt({ ...receipt, tag });
  keepObserved(receipt ? withOpening(observed, proof) : observed);
  publish();
}

/** Check a match's next round, and say whether there was one. Rejects when the link breaks. */
async function checkNext(tag: string, link: Link): Promise<boolean> {
  const round = nextRound(observedIn(tag)!);
  const proof = await askProof(observedIn(tag)!, round, link);
  const before = observedIn(tag)!;
  if (proof === undefined || round !== nextRound(before)) return false;
  if (!proof || isAnothers(proof, tag)) {
    keepObserved({ ...before, refused: round <= before.finishedRounds });
    publish();
    return false;
  }
  if (round > 1 && hex(proof.previous) !== before.head && before.reconnected) {
    // Only a match without a fault is checked afresh, and nothing is added to one that has.
    keepObserved(afterACut(before));
    return !hasFault(before);
  }

  const receipt = signedHead(before.hostKey, before.match!, proof);
  if (receipt) keepReceipt({ ...receipt, tag }, hex(proof.previous));
  const observed = judged(before, round, proof, receipt);
  keepObserved(observed);
  const verdict = observed.verdicts[round];
  if (!verdict.ok && tag !== tagOf(current().screen)) {
    update({ earlierFault: { match: observed.match!, round, fault: verdict.why! } });
  }
  publish();
  return true;
}

const checking = new Set<string>();

/** With `toTheEnd`, go on for as long as the host has rounds that ended out of our sight. */
async function check(tag: string, link: Link, toTheEnd: boolean): Promise<void> {
  if (checking.has(tag)) return;
  checking.add(tag);
  const isDue = (observed?: Observed) =>
    observed?.match && (toTheEnd || nextRound(observed) <= observed.finishedRounds) &&
    nextRound(observed) <= openRounds(tag, current().screen?.night);
  try {
    const { match, day, shuffle, shuffleSigned } = observedIn(tag) ?? {};
    if (match && (day || shuffle) && !shuffleSigned) await keepOpeningsReceipt(tag, link);
    while (isDue(observedIn(tag)) && await checkNext(tag, link));
  } catch (error) {
    if (error !== OFFLINE) throw error;
  } finally {
    checking.delete(tag);
  }
}

export function monitorDeals(): void {
  let last: Screen | null = null;
  let lastLink: Link | null = null;
  subscribe(({ screen }) => {
    const link = onlineLink();
    if (!screen || !link || screen === last) return;
    const [before, isNewLink] = [last, link !== lastLink];
    [last, lastLink] = [screen, link];
    if (isNewLink) allObserved().map(afterReconnecting).forEach(keepObserved);
    observe(screen, before, link, isNewLink);
    publish();

    const isNewStep = stepOf(screen.night) !== stepOf(before?.night);
    if (screen.night && (isNewStep || isNewLink)) takePart(screen.night, link);

    const tag = tagOf(screen);
    if (tag) check(tag, link, false);
    if (!isNewLink && !isNewStep && tag === tagOf(before)) return;
    for (const observed of allObserved()) {
      const elsewhere = observed.tag !== tag && observed.hostKey === screen.host?.signing_key;
      if (elsewhere) check(observed.tag, link, !observed.over);
    }
  });
}
