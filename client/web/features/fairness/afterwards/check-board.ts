/** Holding a Daily's board against the signed log of every attempt at it. */

import { isYetToCome } from "../checks.ts";
import type { Receipt } from "../../../net/receipts.ts";
import type { BoardRow, DailyBoard } from "../../../protocol/replies.ts";
import { capital } from "../../../words/english.ts";
import { isolated } from "../../../words/catalogue.ts";
import { figure } from "../../../words/figures.ts";
import { DAILIES, DAILY_LEVEL } from "./daily-rules.ts";
import {
  BOT_MOVES,
  failed,
  type Finding,
  LEGAL_MOVES,
  passed,
  unknown,
  warned,
  WRONG_DAY,
} from "./findings.ts";
import { countsFor, type Log, named, totalsOf } from "./log.ts";
import { lost, sortReceipts } from "./receipts.ts";
import { firstFault, type Verified } from "./check-proof.ts";

const LISTS = {
  ranked: "played alone, with no help",
  shared: "played with other people",
  helped: "played alone, with hints or a stand-in",
} as const;
type List = keyof typeof LISTS;
/** The host shows no more of a list than this. */
const LONGEST_LIST = 100;

export interface Evidence {
  board: DailyBoard;
  /** By match: those on the board, and any other of its date that the host lists and shows. */
  proofs: Map<number, Verified>;
  /** The matches that had finished before the board was read. */
  finished: Set<number>;
  /** The ids of today's players. Any other in a log has since been merged into one of them. */
  people: Set<string>;
  receipts: Receipt[];
  now: number;
}

/** One person's part in a match, worked out from its log alone. */
interface Attempt {
  match: number;
  player: string;
  name: string;
  /** It was their first, by the log, and they kept their seat to the end. */
  earnsAPlace: boolean;
  list: List;
  finished: boolean;
  score: number;
  won: boolean;
  /** The version that they played against throughout, if the log names one. */
  bots: number | null;
}

function attemptsIn(match: number, log: Log): Attempt[] {
  const { events, opened: { game, seats } } = log;
  const finished = log.status === "finished";
  const totals = finished ? totalsOf(DAILIES[game].points(log.rounds)) : [];
  const best = Math.max(...totals);
  const alone = seats.filter(({ player }) => player).length === 1;
  const isMixed = events.some(({ cause }) => cause.startsWith("bot:"));
  return seats.flatMap((occupant, seat) => {
    const had = (name: "hint_taken" | "stand_in_changed" | "seat_changed") =>
      named(events, name).some((event) => event.seat === seat);
    const score = totals[seat % totals.length] ?? 0;
    return occupant.player === null ? [] : {
      match,
      player: occupant.player,
      name: occupant.name,
      finished,
      earnsAPlace: finished && countsFor(log, occupant) && !had("seat_changed"),
      list: !alone ? "shared" : had("hint_taken") || had("stand_in_changed") ? "helped" : "ranked",
      score,
      won: score === best && totals.some((total) => total < best),
      bots: isMixed ? null : log.opened.bots ?? null,
    };
  });
}

export type Row = BoardRow & { list: List };

export const rowsOf = (board: DailyBoard): Row[] =>
  (Object.keys(LISTS) as List[]).flatMap((list) => board[list].map((row) => ({ ...row, list })));

const CLAIMS = {
  cards: passed(
    "Everyone got the day's cards, rules and bots",
    `This device dealt each match again from the date. All the bots were ${capital(DAILY_LEVEL)}.`,
  ),
  once: passed(
    "Each is a first attempt, and counts once",
    "This device went through the host's list of that day's matches, and found no earlier try.",
  ),
  lists: passed(
    "Everyone is on the right list",
    "Only those who played alone, with no hints and no stand-in, are ranked, and only against " +
      "those who faced the same version of the bots.",
  ),
  scores: passed(
    "Each score and place follows from the moves",
    "This device counted every score again from the cards played.",
  ),
  nobodyMissing: passed(
    "Among the matches that the host lists, no finished first attempt is left off",
  ),
};
type Claim = keyof typeof CLAIMS;
/** What stands in the way of ticking a claim, or with none is only worth knowing. */
type Objection = [Claim | null, Finding];

function* objectionsTo(
  row: Row,
  attempt: Attempt,
  attempts: Attempt[],
  rows: Row[],
): Generator<Objection> {
  const name = isolated(row.name);
  const triedBefore = attempts.some(({ match, player }) =>
    match < row.match && (player === attempt.player || player === row.player)
  );
  if (!attempt.earnsAPlace || triedBefore) {
    yield ["once", failed(`${name}'s match was not a first attempt, played to its end.`)];
  }
  if (rows.some((other) => other !== row && other.player === row.player)) {
    yield ["once", failed(`${name} is on the board more than once.`)];
  }
  if (attempt.list !== row.list) {
    yield ["lists", failed(`${name} is on the wrong list, having ${LISTS[attempt.list]}.`)];
  }
  if (attempt.bots !== row.bots) {
    yield ["lists", failed(`${name} played against another version of the bots.`)];
  }
  if (attempt.score !== row.score) {
    const [shown, counted] = [row.score, attempt.score].map(figure);
    yield [
      "scores",
      failed(`The board gives ${name} ${shown} points, but the moves give ${counted}.`),
    ];
  } else if (attempt.won !== row.won) {
    yield ["scores", failed(`The board is wrong about whether ${name} won.`)];
  }
  const ahead = rows.filter(({ list, bots, score }) =>
    list === row.list && bots === row.bots && score > row.score
  );
  if (row.rank !== (row.list === "ranked" ? ahead.length + 1 : null)) {
    yield ["scores", failed(`${name} is in the wrong place for that score.`)];
  }
  if (attempt.name !== row.name || attempt.player !== row.player) {
    const question = `Whether ${name} is the ${isolated(attempt.name)} who played`;
    const why = "People can change their names, and the owner can join two players into one.";
    yield [null, unknown(question, why)];
  }
}

const HIDDEN_MATCHES = unknown(
  "Whether the host hides a match",
  "A device that played in that match would notice, since it saved the host's signature.",
);

/** A merged player's id is in no row, so theirs is told by its score. */
function attemptOf(row: Row, attempts: Attempt[], people: Set<string>): Attempt | undefined {
  const atTable = attempts.filter(({ match, finished }) => match === row.match && finished);
  const merged = atTable.filter(({ player }) => !people.has(player));
  return atTable.find(({ player }) => player === row.player) ??
    merged.find(({ score }) => score === row.score) ?? merged[0];
}

/** What is wrong with the log of a match that the host says is finished, if it has none. */
function unproven(whose: string, proof?: Verified): Finding | null {
  const fault = proof && firstFault(proof);
  if (fault) return failed(`${whose} failed a check. ${fault}`);
  const isWhole = proof?.log && proof.log.status !== "running";
  return isWhole ? null : warned(`${whose} is not checked`, "The host would not show its log.");
}

function* leftOff(
  unplaced: Attempt[],
  attempts: Attempt[],
  evidence: Evidence,
): Generator<Finding> {
  const { board, finished, people, proofs } = evidence;
  for (const { match, player, name, list, score, bots, earnsAPlace } of unplaced) {
    const last = board[list][LONGEST_LIST - 1];
    const fellOff = last && ((last.bots ?? 0) - (bots ?? 0) || last.score - score) >= 0;
    if (!earnsAPlace || !finished.has(match) || fellOff) continue;
    const mayBeSecond = attempts.some((earlier) =>
      earlier.match < match && !(people.has(earlier.player) && people.has(player))
    );
    yield mayBeSecond
      ? unknown(
        `Why ${isolated(name)} is left off`,
        "The owner has joined two players into one, and then only the earlier attempt counts.",
      )
      : failed(`${isolated(name)} finished, but is left off.`);
  }
  const whole = attempts.filter(({ finished }) => finished);
  const known = new Set([...whole, ...rowsOf(board)].map(({ match }) => match));
  for (const match of finished) {
    if (known.has(match)) continue;
    yield unproven(`Match ${match}`, proofs.get(match)) ??
      failed(`Match ${match} is listed as this Daily, and its log is of something else.`);
  }
}

export function checkBoard(evidence: Evidence): Finding[] {
  const { board, proofs, people } = evidence;
  const isOfTheBoard = ({ opened }: Log) => opened.game === board.game && opened.day === board.day;
  const attempts = [...proofs].flatMap(([match, proof]) =>
    proof.log && !firstFault(proof) && isOfTheBoard(proof.log) ? attemptsIn(match, proof.log) : []
  );
  const [rows, unplaced] = [rowsOf(board), new Set(attempts)];
  const objections: Objection[] = [];
  for (const row of rows) {
    const attempt = attemptOf(row, [...unplaced], people);
    if (!attempt) {
      const name = isolated(row.name);
      const finding = unproven(`${name}'s match`, proofs.get(row.match));
      objections.push(["cards", finding ?? failed(`No log shows ${name} finishing this Daily.`)]);
      continue;
    }
    unplaced.delete(attempt);
    objections.push(...objectionsTo(row, attempt, attempts, rows));
  }
  for (const finding of leftOff([...unplaced], attempts, evidence)) {
    objections.push(["nobodyMissing", finding]);
  }
  for (const [match, { log, heads }] of proofs) {
    const own = evidence.receipts.filter((receipt) => receipt.match === match);
    if (log && sortReceipts(own, log, heads, log.status === "running").lacking.length) {
      objections.push([null, lost(match)]);
    }
  }
  if (rows.length && isYetToCome(board.day, evidence.now)) objections.push([null, WRONG_DAY]);

  const found = objections.map(([, finding]) => finding);
  if (!rows.length) return found;
  const doubted = new Set<string | null>(objections.map(([claim]) => claim));
  // A row with no sound log could not be checked in any way.
  const held = Object.entries(CLAIMS).filter(([claim]) =>
    !doubted.has(claim) && !doubted.has("cards")
  );
  return [...found, ...held.map(([, claim]) => claim), HIDDEN_MATCHES, BOT_MOVES, LEGAL_MOVES];
}
