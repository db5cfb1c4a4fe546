/** Holding the host's proof of a round against what this device saw (see docs/fairness.md). */

import { ed25519 } from "@noble/curves/ed25519.js";
import type { Receipt } from "../net/receipts.ts";
import type { Verdict } from "../net/store.ts";
import { digest, hex, unhex, utf8 } from "../protocol/bytes.ts";
import type { Proof } from "../protocol/replies.ts";
import type { Card, Hand } from "../protocol/screen.ts";
import { dailySeed, deal, hashed, roundSeed } from "./deal.ts";
import { shuffleFault } from "./shuffle.ts";
import type { Laid, Observed, SeenRound } from "./observed.ts";

const GENESIS = "0".repeat(64);
const DAY_MS = 86_400_000;
const UNREADABLE = "The host's proof cannot be read.";

class Fault extends Error {}

function insist(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Fault(otherwise);
}

const same = (a: Hand, b: Hand) => [...a].sort().join() === [...b].sort().join();

/** Null unless the host's signature covers the proof's events. */
export function signedHead(observed: Observed, proof: Proof): Receipt | null {
  const match = observed.match!;
  let head = proof.previous;
  let version = proof.first - 1;
  for (const { salt, name, schema, at, cause, data } of proof.events) {
    head = digest(head, salt, [match, ++version, name, schema, at, cause, data].join("|"));
  }
  const claim = utf8(`cardtable/head/1|${match}|${version}|${hex(head)}`);
  const { signature } = proof;
  if (signature.length !== 64 || !ed25519.verify(signature, claim, unhex(observed.hostKey))) {
    return null;
  }
  return {
    format: "cardtable-receipt/1",
    host: observed.hostKey,
    match,
    version,
    head: hex(head),
    signature: hex(proof.signature),
  };
}

/** From round 1's proof: a way in which the host gave itself a choice of deals. */
export function openingFault({ day, practice, shuffle }: Observed, proof: Proof): string | null {
  try {
    const { at, data } = proof.events[0];
    if (day) {
      const daysApart = Math.abs(Math.floor(at / DAY_MS) - Date.parse(day) / DAY_MS);
      const fitting = practice || (daysApart <= 1 && at < Date.now() + DAY_MS);
      return fitting ? null : "This Daily is not of the day on which it began.";
    }
    const { seats } = JSON.parse(data);
    const planted = shuffle?.commitments.some((made, seat) => made && !seats[seat].player);
    return planted ? "The host put a value of its own in a bot's seat." : null;
  } catch {
    return UNREADABLE;
  }
}

function seedOf(observed: Observed, round: number, link: string): Uint8Array {
  const { day, game, shuffle } = observed;
  insist(!observed.openingFault, observed.openingFault!);
  if (day) return dailySeed(game, day, round);
  insist(shuffle, "The host showed no shuffle for this match.");
  const fault = shuffleFault(observed);
  insist(!fault, fault!);
  insist(hashed(link, round) === shuffle.host, "The host did not use the value that it promised.");
  return roundSeed(link, shuffle.values);
}

/** Follow each card out of the hands that were dealt, and compare that with what was seen. */
function checkCards(hands: Card[][], moves: (Laid & { to?: number })[], seen?: SeenRound): void {
  const seat = seen?.seat ?? null;
  const mine = seat === null ? [] : [...hands[seat]];
  insist(
    !seen?.dealt.length || same(seen.dealt, mine),
    "The host gave you other cards than the seed gives.",
  );
  const laid: Laid[] = [];
  for (const move of moves) {
    const kept = hands[move.seat].filter((card) => !move.cards.includes(card));
    insist(
      kept.length + move.cards.length === hands[move.seat].length,
      "A seat played a card that it did not hold.",
    );
    hands[move.seat] = kept;
    if (move.to === undefined) laid.push(move);
    else hands[move.to].push(...move.cards);
    if (move.to === seat) mine.push(...move.cards);
  }
  if (!seen) return;
  insist(
    seen.held.every((card) => mine.includes(card)),
    "Your hand held a card that the log never gave you.",
  );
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
  const hands = deal(seedOf(observed, round, last.link), round, observed.seats);
  insist(
    hands.every((hand, seat) => same(hand, deals[0].hands[seat])),
    "The host dealt other cards than the seed gives.",
  );
  checkCards(hands, events.filter((event) => "seat" in event && event.cards), observed.seen[round]);
}

/** A receipt comes with a fault too, if the host signed the log that shows it. */
export function judge(observed: Observed, round: number, proof: Proof): [Verdict, Receipt | null] {
  let receipt = null;
  try {
    receipt = signedHead(observed, proof);
    insist(receipt, "The host did not sign this round's log.");
    checkRound(observed, round, proof);
  } catch (error) {
    const text = error instanceof Fault ? error.message : UNREADABLE;
    return [{ ok: false, text }, receipt];
  }
  const caveat = observed.day || observed.entitled
    ? ""
    : ". This device took no part in the shuffle.";
  return [{ ok: true, text: `Deal verified${caveat}` }, receipt];
}
