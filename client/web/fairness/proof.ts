/** Holding the host's proof of a round against what this device saw (see docs/fairness.md). */

import type { Receipt } from "../net/receipts.ts";
import type { Verdict } from "../net/store.ts";
import { hex } from "../protocol/bytes.ts";
import type { Proof } from "../protocol/replies.ts";
import type { Hand } from "../protocol/screen.ts";
import {
  type CardMove,
  checkBotsAddedNothing,
  checkDate,
  checkDeal,
  checkMoves,
  faultIn,
  GENESIS,
  headAfter,
  insist,
  isSigned,
  movesCards,
  same,
  shuffledSeed,
} from "./checks.ts";
import { dailySeed, packOf } from "./deal.ts";
import type { Observed, SeenRound } from "./observed.ts";
import { shuffleFault } from "./shuffle.ts";

/** Null unless the host's signature covers the proof's events. */
export function signedHead(host: string, match: number, proof: Proof): Receipt | null {
  let head = hex(proof.previous);
  let version = proof.first - 1;
  for (const event of proof.events) head = headAfter(head, match, ++version, event);
  const signed = { host, match, version, head, signature: hex(proof.signature) };
  return isSigned(signed) ? { format: "cardtable-receipt/1", ...signed } : null;
}

/** From round 1's proof: a way in which the host gave itself a choice of deals. */
export function openingFault({ day, practice, shuffle }: Observed, proof: Proof): string | null {
  return faultIn(() => {
    const { at, data } = proof.events[0];
    if (day) checkDate(day, at, !practice);
    else if (shuffle) checkBotsAddedNothing(shuffle, JSON.parse(data));
  });
}

function seedOf(observed: Observed, round: number, link: string): Uint8Array {
  const { day, game, shuffle } = observed;
  insist(!observed.openingFault, observed.openingFault!);
  if (day) return dailySeed(game, day, round);
  insist(shuffle, "The host showed no shuffle for this match.");
  const fault = shuffleFault(observed);
  insist(!fault, fault!);
  return shuffledSeed(shuffle, round, link);
}

function checkAgainstSeen(hands: Hand[], moves: CardMove[], seen: SeenRound): void {
  const dealt = seen.seat === null ? [] : hands[seen.seat];
  insist(
    !seen.dealt.length || same(seen.dealt, dealt),
    "The host gave you other cards than the shuffle gives.",
  );
  const received = moves.flatMap(({ to, cards }) => to === seen.seat ? cards : []);
  insist(
    seen.held.every((card) => dealt.includes(card) || received.includes(card)),
    "Your hand held a card that the log never gave you.",
  );
  const laid = moves.filter(({ to }) => to === undefined);
  insist(
    (!seen.whole || seen.laid.length === laid.length) &&
      seen.laid.every(({ seat, cards }, n) => laid[n]?.seat === seat && same(cards, laid[n].cards)),
    "The log shows other cards played than the ones you saw.",
  );
}

function checkRound(observed: Observed, round: number, proof: Proof): void {
  const before = round === 1 ? GENESIS : observed.head;
  insist(
    !before || hex(proof.previous) === before,
    "This round's log does not follow on from the round before.",
  );
  const events = proof.events.map(({ name, data }) => ({ ...JSON.parse(data), event: name }));
  const deals = events.filter(({ event }) => event === "dealt");
  const last = events.at(-1);
  insist(deals.length === 1 && last.event === "round_closed", "The round's log is incomplete.");
  const [{ hands }, moves, seen] = [deals[0], events.filter(movesCards), observed.seen[round]];
  const pack = packOf(observed.game, observed.options ?? {});
  checkDeal(seedOf(observed, round, last.link), round, observed.seats, pack, hands);
  checkMoves(hands, moves);
  if (seen) checkAgainstSeen(hands, moves, seen);
}

/** A receipt comes with a fault too, if the host signed the log that shows it. */
export function judge(observed: Observed, round: number, proof: Proof): [Verdict, Receipt | null] {
  let receipt: Receipt | null = null;
  const fault = faultIn(() => {
    receipt = signedHead(observed.hostKey, observed.match!, proof);
    insist(receipt, "The host did not sign this round's log.");
    checkRound(observed, round, proof);
  });
  const caveat = observed.day || observed.entitled
    ? ""
    : ". This device took no part in the shuffle.";
  return [{ ok: !fault, text: fault ?? `Deal verified${caveat}` }, receipt];
}
