/** A proof's events, sorted into the opening, the shuffle and the rounds. */

import {
  insist,
  linesOfPlay,
  movesCards,
  type Occupant,
  type Opening,
  shufflers,
} from "../checks.ts";
import type { Hand, Options, Shuffle } from "../../../protocol/screen.ts";
import type { LoggedEvent } from "./proof-file.ts";

type Given = (string | null)[];

/** The fields that the checks read, by the event's name. */
interface Fields {
  match_opened: {
    tag: string;
    game: string;
    mode: string;
    options: Options;
    seats: Occupant[];
    day: string | null;
    commitment: string | null;
    practising: string[];
    shared?: Opening["shared"];
    bots?: number | null;
    take_backs?: boolean;
  };
  shuffle_committed: { commitments: Given };
  shuffle_revealed: { values: Given };
  dealt: { round: number; hands: Hand[] };
  bid: { seat: number; tricks: number; blind: boolean };
  played: { seat: number; cards: Hand };
  /** President's has `points`, and Spades' has `sides`. */
  scored: { points?: number[]; sides?: { points: number }[] };
  match_won: { winners: number[] };
  round_closed: { round: number; link: string | null };
  abandoned: { player: string | null; link: string | null };
  seat_changed: { seat: number; occupant: Occupant };
  stand_in_changed: { seat: number };
  hint_taken: { seat: number };
  claimed: { seat: number };
  taken: { seat: number };
  taken_back: { seat: number; since: number; agreed: string[] };
}

export type Events = readonly LoggedEvent[];

export function named<Name extends keyof Fields>(events: Events, name: Name): Fields[Name][] {
  return events.filter((event) => event.name === name).map(({ data }) => data as Fields[Name]);
}

export interface Log {
  events: Events;
  opened: Fields["match_opened"];
  began: number;
  /** None for a Daily, or a match that was abandoned before its shuffle was done. */
  shuffle: Shuffle | null;
  /** What stands of each, from its deal on. The last may have been abandoned. */
  rounds: Events[];
  /** Each round as it stood just before each take-back, and as it stands. */
  lines: Events[];
  status: "running" | "finished" | "abandoned";
}

const LETTERS = new Map(Object.entries({
  match_opened: "O",
  shuffle_committed: "C",
  shuffle_revealed: "R",
  dealt: "D",
  scored: "S",
  match_won: "W",
  round_closed: "X",
  abandoned: "A",
}));
/** The orders in which those events may come. An `m` is any event that moves cards. */
const ROUNDS = /(Dm*SX)*(Dm*SWX|(Dm*)?A)?/.source;
const SHUFFLED = new RegExp(`^O(C?A|CR${ROUNDS})$`);
const DAILY = new RegExp(`^O${ROUNDS}$`);

/** Throws a Fault unless the events are in an order that a match can have. */
export function readLog(events: Events): Log {
  const [opened] = named(events.slice(0, 1), "match_opened");
  const order = events.map(({ name, data }) => LETTERS.get(name) ?? (movesCards(data) ? "m" : ""))
    .join("");
  const areNumbered = (name: "dealt" | "round_closed") =>
    named(events, name).every(({ round }, index) => round === index + 1);
  insist(
    opened && (opened.day ? DAILY : SHUFFLED).test(order) && areNumbered("dealt") &&
      areNumbered("round_closed"),
    "order",
  );
  insist(
    (opened.mode === "daily") === !!opened.day && !opened.day !== !opened.commitment,
    "no_shuffle",
  );
  const [committed] = named(events, "shuffle_committed");
  const [revealed] = named(events, "shuffle_revealed");
  const deals = events.flatMap(({ name }, index) => name === "dealt" ? [index] : []);
  const lines = deals.map((from, n) => linesOfPlay(events.slice(from, deals[n + 1]), from + 1));
  return {
    events,
    opened,
    began: events[0].at,
    shuffle: revealed
      ? {
        tag: opened.shared?.tag ?? opened.tag,
        step: "done",
        host: opened.commitment!,
        commitments: committed.commitments,
        values: revealed.values,
        shared: !!opened.shared,
      }
      : null,
    rounds: lines.map((ofRound) => ofRound.at(-1)!),
    lines: lines.flat(),
    status: order.endsWith("A") ? "abandoned" : order.endsWith("WX") ? "finished" : "running",
  };
}

/** What the person in a seat added to the shuffle. */
export function addedBy({ opened, shuffle }: Log, { player }: Occupant) {
  const place = player ? shufflers(opened).indexOf(player) : -1;
  return { commitment: shuffle?.commitments[place], value: shuffle?.values[place] };
}

/** Each side's points in each finished round, as the log gives them. */
export const loggedPoints = ({ events }: Log): number[][] =>
  named(events, "scored").map(({ points, sides }) => points ?? sides!.map((side) => side.points));

export const totalsOf = (points: number[][]): number[] =>
  points[0]?.map((_, side) => points.reduce((total, round) => total + round[side], 0)) ?? [];

/** Whether this person had a seat, at the start or later. */
export function satIn({ opened, events }: Log, player: string | null): boolean {
  const later = named(events, "seat_changed").map(({ occupant }) => occupant);
  return player !== null && [...opened.seats, ...later].some((seat) => seat.player === player);
}

/** Whether a Daily is this person's first attempt, made on its day. */
export const countsFor = ({ opened }: Log, { player }: Occupant) =>
  player !== null && !opened.practising.includes(player);
