/** Holding a Daily's board against the signed log of every attempt at it. */

import type { DailyBoard, Standing } from "../protocol/replies.ts";
import { capital, figure, isolated } from "../words.ts";
import { DAILIES, DAILY_LEVEL } from "./daily.ts";
import { BOT_MOVES, failed, type Finding, LEGAL_MOVES, passed, unknown } from "./findings.ts";
import { countsFor, type Log, named, totalsOf } from "./log.ts";
import { firstFault, type Verified } from "./verify.ts";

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
}

/** One person's part in a match, worked out from its log alone. */
interface Attempt {
  match: number;
  player: string;
  name: string;
  /** It was their first, by the log, and they kept their seat to the end. */
  earnsAPlace: boolean;
  list: List;
  score: number;
  won: boolean;
}

function attemptsIn(match: number, log: Log): Attempt[] {
  const { events, opened: { game, seats } } = log;
  const totals = log.status === "finished" ? totalsOf(DAILIES[game].points(log.rounds)) : [];
  const best = Math.max(...totals);
  const alone = seats.filter(({ player }) => player).length === 1;
  return seats.flatMap((occupant, seat) => {
    const had = (name: "hint_taken" | "stand_in_changed" | "seat_changed") =>
      named(events, name).some((event) => event.seat === seat);
    const score = totals[seat % totals.length];
    return occupant.player === null ? [] : {
      match,
      player: occupant.player,
      name: occupant.name,
      earnsAPlace: log.status === "finished" && countsFor(log, occupant) && !had("seat_changed"),
      list: !alone ? "shared" : had("hint_taken") || had("stand_in_changed") ? "helped" : "ranked",
      score,
      won: score === best && totals.some((total) => total < best),
    };
  });
}

export type Row = Standing & { list: List };

export const rowsOf = (board: DailyBoard): Row[] =>
  (Object.keys(LISTS) as List[]).flatMap((list) => board[list].map((row) => ({ ...row, list })));

const CLAIMS = {
  cards: passed(
    "Everyone got the day's cards, rules and bots",
    `This device dealt each match again from the date. All the bots were ${capital(DAILY_LEVEL)}.`,
  ),
  once: passed(
    "Each is a first attempt, and counts once",
    "That is among the matches that the host lists for the day.",
  ),
  lists: passed(
    "Everyone is on the right list",
    "Only those who played alone, with no hints and no stand-in, are ranked.",
  ),
  scores: passed(
    "Each score and place follows from the moves",
    "This device counted every score again from the cards played.",
  ),
  nobodyMissing: passed("No finished first attempt is left off"),
};
type Claim = keyof typeof CLAIMS;
type Fault = [Claim, string];

function* rowFaults(
  row: Row,
  attempt: Attempt,
  attempts: Attempt[],
  rows: Row[],
): Generator<Fault> {
  const name = isolated(row.name);
  const triedBefore = attempts.some(({ match, player }) =>
    match < row.match && (player === attempt.player || player === row.player)
  );
  if (!attempt.earnsAPlace || triedBefore) {
    yield ["once", `${name}'s match was not a first attempt, played to its end.`];
  }
  if (rows.some((other) => other !== row && other.player === row.player)) {
    yield ["once", `${name} is on the board more than once.`];
  }
  if (attempt.list !== row.list) {
    yield ["lists", `${name} is on the wrong list, having ${LISTS[attempt.list]}.`];
  }
  if (attempt.score !== row.score) {
    const [shown, counted] = [row.score, attempt.score].map(figure);
    yield ["scores", `The board gives ${name} ${shown} points, but the moves give ${counted}.`];
  } else if (attempt.won !== row.won) {
    yield ["scores", `The board is wrong about whether ${name} won.`];
  }
  const ahead = rows.filter(({ list, score }) => list === row.list && score > row.score);
  if (row.rank !== (row.list === "ranked" ? ahead.length + 1 : null)) {
    yield ["scores", `${name} is in the wrong place for that score.`];
  }
}

export function checkBoard({ board, proofs, finished, people }: Evidence): Finding[] {
  const isOfTheBoard = ({ opened }: Log) => opened.game === board.game && opened.day === board.day;
  const attempts = [...proofs].flatMap(([match, proof]) =>
    proof.log && !firstFault(proof) && isOfTheBoard(proof.log) ? attemptsIn(match, proof.log) : []
  );
  const isMerged = ({ player }: Attempt) => !people.has(player);
  const [rows, unplaced] = [rowsOf(board), new Set(attempts)];
  const faults: Fault[] = [];
  const doubts: Finding[] = [];
  let checkedAll = true;

  for (const row of rows) {
    const name = isolated(row.name);
    const atTable = [...unplaced].filter(({ match }) => match === row.match);
    const merged = atTable.filter(isMerged);
    const attempt = atTable.find(({ player }) => player === row.player) ??
      merged.find(({ score }) => score === row.score) ?? merged[0];
    if (attempt?.score === undefined) {
      const proof = proofs.get(row.match);
      const why = proof ? firstFault(proof) : "The host would not show its log.";
      const lacking = `No signed log shows ${name} finishing this Daily.`;
      faults.push(["cards", why ? `${name}'s match failed a check. ${why}` : lacking]);
      checkedAll = false;
      continue;
    }
    unplaced.delete(attempt);
    faults.push(...rowFaults(row, attempt, attempts, rows));
    if (attempt.name !== row.name || attempt.player !== row.player) {
      doubts.push(unknown(
        `Whether ${name} is the ${isolated(attempt.name)} who played`,
        "People can change their names, and the owner can join two players into one.",
      ));
    }
  }

  for (const attempt of unplaced) {
    const { match, player, name, list, score, earnsAPlace } = attempt;
    const fellOff = board[list].length === LONGEST_LIST && score <= board[list].at(-1)!.score;
    if (!earnsAPlace || !finished.has(match) || fellOff) continue;
    // Of two players who turn out to be one person, only the earlier attempt counts.
    const isExcused = attempts.some((earlier) =>
      earlier.match < match && (earlier.player === player || isMerged(earlier) || isMerged(attempt))
    );
    if (!isExcused) faults.push(["nobodyMissing", `${isolated(name)} finished, but is left off.`]);
    else doubts.push(unknown(`Why ${isolated(name)} is left off`, "It may be a second attempt."));
  }
  const accountedFor = new Set(attempts.map(({ match }) => match));
  for (const match of finished) {
    if (accountedFor.has(match) || rows.some((row) => row.match === match)) continue;
    faults.push(["nobodyMissing", `Match ${match} was of this Daily, and has no sound log.`]);
  }

  const held = Object.entries(CLAIMS).filter(([claim]) =>
    rows.length && checkedAll && !faults.some(([broken]) => broken === claim)
  );
  return [
    ...faults.map(([, fault]) => failed(fault)),
    ...held.map(([, finding]) => finding),
    ...doubts,
    ...rows.length ? [HIDDEN_MATCHES, BOT_MOVES, LEGAL_MOVES] : [],
  ];
}

const HIDDEN_MATCHES = unknown(
  "Whether the host hides a match",
  "Only a device that played in it, and so holds a receipt, would notice.",
);
