/** Takes part in each shuffle, notes what is shown, and checks every round once it is over. */

import { games } from "../games/index.ts";
import { onlineLink } from "../net/connection.ts";
import { type Link, OFFLINE } from "../net/link.ts";
import { keepReceipt } from "../net/receipts.ts";
import { stored } from "../net/storage.ts";
import { current, subscribe, update } from "../net/store.ts";
import { hex } from "../protocol/bytes.ts";
import type { Screen, TableView, View } from "../protocol/screen.ts";
import { judge, openingFault, signedHead } from "./proof.ts";
import { NO_PART, seeShuffle, shuffleAnswer, shuffleFault } from "./shuffle.ts";
import { openRounds, partIn, stepOf, takePart } from "./sitting.ts";
import { allObserved, keepObserved, type Observed, observedIn } from "./observed.ts";

/** A duplicate sitting's tables share a shuffle, whose tag stands for this device's own match. */
function tagOf(screen: Screen | null): string | undefined {
  const table = screen?.table;
  return table?.shuffle && !(table.shuffle.shared && table.seat === null)
    ? table.shuffle.tag
    : screen?.play?.tag;
}

/** Kept across reloads, since a phone may discard the page while it waits for a match to start. */
const seatedAt = stored<number | null>("seated-at", null);

/** Whether the last screen showed this table before its match, with a way to a seat in it. */
function cameBeforeTheShuffle(table: TableView, last: Screen | null): boolean {
  if (seatedAt.get() === table.id) return true;
  if (last?.table?.id === table.id) return false;
  return !!last?.lobby.some(({ id, stage }) => id === table.id && stage === "lobby");
}

function nothingObserved(tag: string, screen: Screen, last: Screen | null): Observed {
  const table = screen.table!;
  return {
    tag,
    hostKey: screen.host!.signing_key,
    game: table.game,
    options: table.options,
    day: table.mode === "daily" ? table.day : null,
    practice: table.practice,
    seats: table.seats.length,
    match: null,
    ...table.fixed
      ? partIn(tag)
      : { ...NO_PART, entitled: table.seat !== null && cameBeforeTheShuffle(table, last) },
    shuffleSigned: false,
    openingFault: null,
    seen: {},
    finishedRounds: 0,
    over: false,
    verdicts: {},
    head: null,
  };
}

function seeView(observed: Observed, view: View): Observed {
  if (view.round < 1 || view.round in observed.verdicts) return observed;
  const whole = view.phase === "scored" || view.phase === "finished";
  const earlier = observed.seen[view.round];
  const before = earlier?.seat === view.seat ? earlier : { dealt: [], held: [], laid: [] };
  const seen = {
    seat: view.seat,
    dealt: before.dealt.length ? before.dealt : view.dealt,
    held: [...new Set([...before.held, ...view.hand])],
    // What was seen first stands, whatever a later view says of it.
    laid: [...before.laid, ...games[view.game].played(view).slice(before.laid.length)],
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
  let observed = observedIn(tag) ?? nothingObserved(tag, screen, last);
  observed = { ...observed, match: observed.match ?? table.match, over: table.stage === "over" };
  if (table.shuffle) observed = seeShuffle(observed, table.shuffle, table.seat !== null);
  if (play && (play.tag === tag || table.shuffle?.shared)) observed = seeView(observed, play.view);
  keepObserved(observed);

  const isNewStep = tag !== tagOf(last) || table.shuffle?.step !== last?.table?.shuffle?.step;
  const answer = table.shuffle && (isNewStep || isNewLink) &&
    shuffleAnswer(observed, table.shuffle);
  // A refusal needs no handling: the finished shuffle shows whether the value was used.
  if (answer) link.ask(answer[0], answer[1]).catch(() => {});
}

function publish(): void {
  const observed = observedIn(tagOf(current().screen) ?? "");
  update({
    verdicts: observed?.verdicts ?? {},
    shuffleWarning: observed ? shuffleFault(observed) : null,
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

/** With this receipt, a host cannot erase a match that it abandoned on seeing the first deal. */
async function keepShuffleReceipt(tag: string, link: Link): Promise<void> {
  const proof = await askProof(observedIn(tag)!, 0, link);
  const observed = observedIn(tag)!;
  const receipt = proof && signedHead(observed.hostKey, observed.match!, proof);
  if (receipt) keepReceipt(receipt);
  keepObserved({ ...observed, shuffleSigned: true });
}

/** Check a match's next round, and say whether there was one. Rejects when the link breaks. */
async function checkNext(tag: string, link: Link): Promise<boolean> {
  const asked = observedIn(tag)!;
  const round = nextRound(asked);
  const proof = await askProof(asked, round, link);
  if (proof === undefined || (!proof && round > asked.finishedRounds)) return false;

  let observed = observedIn(tag)!;
  if (proof && round === 1) observed = { ...observed, openingFault: openingFault(observed, proof) };
  const [verdict, receipt] = proof
    ? judge(observed, round, proof)
    : [{ ok: false, text: "The host would not show its proof of the deal." }, null];
  if (receipt) keepReceipt(receipt, hex(proof!.previous));
  const { [round]: _checked, ...seen } = observed.seen;
  const verdicts = { ...observed.verdicts, [round]: verdict };
  const over = observed.over || !!proof?.events.some(({ name }) => name === "match_won");
  keepObserved({ ...observed, seen, verdicts, over, head: receipt?.head ?? null });
  if (!verdict.ok && tag !== tagOf(current().screen)) {
    update({ earlierFault: `Match ${observed.match}, round ${round}: ${verdict.text}` });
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
    if (match && (day || shuffle) && !shuffleSigned) await keepShuffleReceipt(tag, link);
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
    observe(screen, before, link, isNewLink);
    seatedAt.set(screen.table?.seat === null ? null : screen.table?.id ?? null);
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
