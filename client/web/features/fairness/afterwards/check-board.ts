/** Holding a Daily's board against the signed log of every attempt at it. */

import { isYetToCome } from "../checks.ts";
import type { Receipt } from "../../../net/receipts.ts";
import type { BoardRow, DailyBoard } from "../../../protocol/replies.ts";
import { fact } from "../../../words/catalogue.ts";
import { figure } from "../../../words/figures.ts";
import { DAILIES } from "./daily-rules.ts";
import {
  BOT_MOVES,
  failed,
  type Finding,
  LEGAL_MOVES,
  lost,
  passed,
  unknown,
  warned,
  WRONG_DAY,
} from "./findings.ts";
import { countsFor, type Log, named, totalsOf } from "./log.ts";
import { sortReceipts } from "./receipts.ts";
import { firstFault, type Verified } from "./check-proof.ts";

const LISTS = ["ranked", "shared", "helped"] as const;
type List = typeof LISTS[number];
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
  LISTS.flatMap((list) => board[list].map((row) => ({ ...row, list })));

const CLAIMS = ["cards", "once", "lists", "scores", "whole"] as const;
type Claim = typeof CLAIMS[number];
/** What stands in the way of ticking a claim, or with none is only worth knowing. */
type Objection = [Claim | null, Finding];

function* objectionsTo(
  row: Row,
  attempt: Attempt,
  attempts: Attempt[],
  rows: Row[],
): Generator<Objection> {
  const { name } = row;
  const triedBefore = attempts.some(({ match, player }) =>
    match < row.match && (player === attempt.player || player === row.player)
  );
  if (!attempt.earnsAPlace || triedBefore) {
    yield ["once", failed(fact("finding-not-first", { name }))];
  }
  if (rows.some((other) => other !== row && other.player === row.player)) {
    yield ["once", failed(fact("finding-twice", { name }))];
  }
  if (attempt.list !== row.list) {
    yield ["lists", failed(fact("finding-wrong-list", { name, list: attempt.list }))];
  }
  if (attempt.bots !== row.bots) yield ["lists", failed(fact("finding-other-bots", { name }))];
  if (attempt.score !== row.score) {
    const [shown, counted] = [row.score, attempt.score].map(figure);
    yield ["scores", failed(fact("finding-wrong-score", { name, shown, counted }))];
  } else if (attempt.won !== row.won) yield ["scores", failed(fact("finding-wrong-win", { name }))];
  const ahead = rows.filter(({ list, bots, score }) =>
    list === row.list && bots === row.bots && score > row.score
  );
  if (row.rank !== (row.list === "ranked" ? ahead.length + 1 : null)) {
    yield ["scores", failed(fact("finding-wrong-place", { name }))];
  }
  if (attempt.name !== row.name || attempt.player !== row.player) {
    const question = fact("finding-renamed", { name, played: attempt.name });
    yield [null, unknown(question, "finding-renamed-why")];
  }
}

/** A merged player's id is in no row, so theirs is told by its score. */
function attemptOf(row: Row, attempts: Attempt[], people: Set<string>): Attempt | undefined {
  const atTable = attempts.filter(({ match, finished }) => match === row.match && finished);
  const merged = atTable.filter(({ player }) => !people.has(player));
  return atTable.find(({ player }) => player === row.player) ??
    merged.find(({ score }) => score === row.score) ?? merged[0];
}

/** What is wrong with the log of a match that the host says is finished, if it has none. */
function unproven(match: number, proof?: Verified): Finding | null {
  const fault = proof && firstFault(proof);
  if (fault) return failed(fact("finding-match-failed", { match, fault }));
  const isWhole = proof?.log && proof.log.status !== "running";
  return isWhole ? null : warned(fact("finding-unshown", { match }));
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
      ? unknown(fact("finding-merged", { name }), "finding-merged-why")
      : failed(fact("finding-left-off", { name }));
  }
  const whole = attempts.filter(({ finished }) => finished);
  const known = new Set([...whole, ...rowsOf(board)].map(({ match }) => match));
  for (const match of finished) {
    if (known.has(match)) continue;
    yield unproven(match, proofs.get(match)) ?? failed(fact("finding-other-log", { match }));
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
      const noLog = failed(fact("finding-no-log", { name: row.name }));
      objections.push(["cards", unproven(row.match, proofs.get(row.match)) ?? noLog]);
      continue;
    }
    unplaced.delete(attempt);
    objections.push(...objectionsTo(row, attempt, attempts, rows));
  }
  for (const finding of leftOff([...unplaced], attempts, evidence)) {
    objections.push(["whole", finding]);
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
  const held = CLAIMS.filter((claim) => !doubted.has(claim) && !doubted.has("cards"))
    .map((claim) => passed(`finding-board-${claim}`));
  const hidden = unknown("finding-hidden", "finding-hidden-why");
  return [...found, ...held, hidden, BOT_MOVES, LEGAL_MOVES];
}
