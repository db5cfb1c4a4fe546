/** Checking a whole proof, as far as that can be done without the game's rules. */

import {
  cardMoves,
  checkBotsAddedNothing,
  checkDate,
  checkDeal,
  checkMoves,
  checkValues,
  faultIn,
  GENESIS,
  headAfter,
  insist,
  isSigned,
  isYetToCome,
  movesCards,
  shuffledSeed,
  shufflers,
} from "../checks.ts";
import { dailySeed, packOf } from "../deal.ts";
import { unhex } from "../../../protocol/bytes.ts";
import type { Fact, Shuffle } from "../../../protocol/screen.ts";
import { fact } from "../../../words/catalogue.ts";
import { checkTakeBacks } from "./check-take-backs.ts";
import { DAILIES, DAILY_LEVEL, DAILY_SEATS } from "./daily-rules.ts";
import { checkForm, type LoggedEvent, type ProofFile } from "./proof-file.ts";
import { countsFor, type Log, loggedPoints, named, readLog } from "./log.ts";

const SIGNED = ["shuffle_revealed", "round_closed", "abandoned"];

export type CheckName =
  | "signed"
  | "shuffle"
  | "daily"
  | "back"
  | "claims"
  | "deals"
  | "cards"
  | "scores"
  | "receipts";

export interface Verified {
  /** None if the proof is unsigned or makes no sense, and then nothing else was checked. */
  log: Log | null;
  /** The chain's, by version. */
  heads: string[];
  /** Each check that there was something to make on, with its fault or null. */
  faults: Map<CheckName, Fact | null>;
}

export const firstFault = ({ faults }: Verified) => [...faults.values()].find(Boolean) ?? null;

/** Gives the chain's heads, by version. */
function checkSignatures({ host, match, events, signatures }: ProofFile): string[] {
  const heads = [GENESIS];
  for (const event of events) {
    const hashed = { ...event, data: JSON.stringify(event.data), salt: unhex(event.salt) };
    heads.push(headAfter(heads.at(-1)!, match, heads.length, hashed));
  }
  // A Daily's opening has been signed ever since it has named the version of its bots.
  const [{ day, bots = null }] = named(events, "match_opened");
  const isDue = (name: string, index: number) =>
    index ? SIGNED.includes(name) : day && bots !== null;
  const due = events.flatMap(({ name }, index) => isDue(name, index) ? [index + 1] : []);
  insist(
    due.at(-1) === events.length &&
      signatures.map(({ version }) => version).join() === due.join() &&
      signatures.every((signed) =>
        isSigned({ host, match, head: heads[signed.version], ...signed })
      ),
    "unsigned",
  );
  return heads;
}

function checkShuffle(shuffle: Shuffle, { opened }: Log): void {
  const players = shufflers(opened);
  insist(
    shuffle.values.length === players.length && shuffle.commitments.length === players.length &&
      opened.seats.every(({ player }) => !player || players.includes(player)),
    "seats",
  );
  checkBotsAddedNothing(shuffle, opened);
  checkValues(shuffle);
}

function checkDaily(log: Log, now: number | null): void {
  const { game, day, options, seats } = log.opened;
  const usual = DAILIES[game].options;
  checkDate(day!, log.began, seats.some((seat) => countsFor(log, seat)));
  insist(now === null || !isYetToCome(day, now), fact("fair-early"));
  const ranItsLength = log.status === "finished"
    ? log.rounds.length === usual.rounds
    : log.rounds.length <= usual.rounds;
  insist(
    ranItsLength && seats.length === DAILY_SEATS &&
      Object.keys({ rounds: null, ...options }).every((key) => options[key] === usual[key]),
    "rules",
  );
  const people = seats.filter(({ player }) => player);
  insist(people.length > 1 || seats[0].player, "seat");
  const later = named(log.events, "seat_changed").map(({ occupant }) => occupant);
  insist(!later.some(({ player }) => player), "joined");
  insist(
    [...seats, ...later].every(({ player, level }) => player || level === DAILY_LEVEL),
    "bots",
  );
}

function checkDeals({ opened: { game, options, day, seats }, shuffle, rounds }: Log): void {
  for (const events of rounds) {
    const [{ round, hands }] = named(events, "dealt");
    const [{ link }] = [...named(events, "round_closed"), ...named(events, "abandoned")];
    const seed = day ? dailySeed(game, day, round) : shuffledSeed(shuffle!, round, link);
    checkDeal(seed, round, seats.length, packOf(game, options), hands);
  }
}

function checkCards({ lines }: Log): void {
  for (const events of lines) checkMoves(named(events, "dealt")[0].hands, cardMoves(events));
}

const isOfClaim = ({ name, cause }: LoggedEvent) => name === "claimed" || cause === "claim:";

/** Whether the claimer could be sure of the rest takes the rules. That they won it does not. */
function checkClaims({ rounds }: Log): void {
  for (const events of rounds.filter((round) => round.some(isOfClaim))) {
    const at = events.findIndex(({ name }) => name === "claimed");
    const isMarkedRightly = (event: LoggedEvent, index: number) =>
      event.name !== "played" || isOfClaim(event) === index > at;
    insist(at > 0 && events.every(isMarkedRightly), "claim_marks");
    const [{ seat }] = named(events, "claimed");
    insist(named(events.slice(at), "taken").every((trick) => trick.seat === seat), "claim_lost");
  }
}

function checkDailyScores(log: Log): void {
  const logged = loggedPoints(log);
  const counted = DAILIES[log.opened.game].points(log.rounds.slice(0, logged.length));
  insist(JSON.stringify(counted) === JSON.stringify(logged), "scores");
}

function checkReceipts({ host, match, receipts }: ProofFile, heads: string[]): void {
  for (const receipt of receipts!) {
    insist(receipt.host === host && receipt.match === match && isSigned(receipt), "receipt");
    insist(receipt.version < heads.length, "cut");
    insist(heads[receipt.version] === receipt.head, "rewritten");
  }
}

/** Only with `partial` may the proof stop before the end. With no `now`, no clock is trusted. */
export function verify(file: ProofFile, now: number | null, partial = false): Verified {
  const faults: Verified["faults"] = new Map();
  const check = (name: CheckName, made: () => void) => faults.set(name, faultIn(made));
  let heads!: string[], log!: Log;
  check("signed", () => {
    checkForm(file);
    heads = checkSignatures(file);
    log = readLog(file.events);
    insist(partial || log.status !== "running", "unfinished");
  });
  if (faults.get("signed")) return { log: null, heads: [], faults };

  const { opened: { day }, shuffle, rounds, events } = log;
  if (shuffle) check("shuffle", () => checkShuffle(shuffle, log));
  if (day) check("daily", () => checkDaily(log, now));
  if (named(events, "taken_back").length) check("back", () => checkTakeBacks(log));
  if (events.some(isOfClaim)) check("claims", () => checkClaims(log));
  if (rounds.length) check("deals", () => checkDeals(log));
  if (events.some(({ data }) => movesCards(data))) check("cards", () => checkCards(log));
  if (day && named(events, "scored").length) check("scores", () => checkDailyScores(log));
  if (file.receipts?.length) check("receipts", () => checkReceipts(file, heads));
  return { log, heads, faults };
}
