/** What the host shows a client. client/protocol/screen.py describes each field. */

export type Value = boolean | number | null;
export type Options = Record<string, Value>;
type Stage = "lobby" | "shuffling" | "playing" | "over";
type Phase = "waiting" | "exchange" | "bidding" | "play" | "scored" | "finished";
export type Level = "casual" | "steady" | "sharp" | "master";
export type Card = string;
export type Hand = readonly Card[];

/** The part of a view that every game has (engine/values.py). */
export interface View {
  game: string;
  seat: number | null;
  round: number;
  phase: Phase;
  turn: readonly number[];
  hand: Hand;
  dealt: Hand;
  legal: readonly string[];
  why_not: readonly string[];
  totals: readonly number[];
  winners: readonly number[];
}

export interface Option {
  key: string;
  label: string;
  help: string;
  default: Value;
  limits: readonly [number, number] | null;
  suggested: number | null;
}

export interface Mode {
  key: string;
  label: string;
  help: string;
  options: Options;
  free: readonly string[];
  coached: boolean;
}

export interface Me {
  admitted: boolean;
  player: string | null;
  name: string | null;
  owner: boolean;
  psk: Uint8Array | null;
}

export interface GameInfo {
  name: string;
  title: string;
  round_word: string;
  options: readonly Option[];
  modes: readonly Mode[];
}

export interface HostInfo {
  signing_key: string;
  invites: readonly string[];
  trouble: string | null;
  games: readonly GameInfo[];
}

export interface Knocker {
  id: number;
  name: string;
  digits: string;
  player: string | null;
}

export interface TableCard {
  id: number;
  game: string;
  mode: string;
  stage: Stage;
  paused: boolean;
  people: readonly string[];
  bots: number;
  mine: boolean;
  practice: boolean;
}

export interface SeatView {
  player: string | null;
  name: string;
  level: Level;
  side: number;
  away: boolean;
  idle: boolean;
  stood_in: boolean;
  ready: boolean;
  hints: number;
}

interface SeatRequest {
  player: string;
  name: string;
  seat: number;
}

interface Tally {
  name: string;
  matches: number;
  wins: number;
}

export interface Shuffle {
  tag: string;
  step: "commit" | "reveal" | "done";
  host: string;
  commitments: readonly (string | null)[];
  values: readonly (string | null)[];
}

export interface TableView {
  id: number;
  game: string;
  mode: string;
  options: Options;
  level: Level;
  hints: boolean;
  day: string | null;
  stage: Stage;
  match: number | null;
  practice: boolean;
  seats: readonly SeatView[];
  seat: number | null;
  leader: string | null;
  watchers: number;
  paused_by: string | null;
  abandoned: boolean;
  stand_in_after: number | null;
  requests: readonly SeatRequest[];
  tally: readonly Tally[];
  shuffle: Shuffle | null;
}

export interface Play {
  tag: string;
  version: number;
  done: string;
  view: View;
}

export interface Finding {
  round: number;
  step: number;
  move: string;
  better: string;
  why: string;
  cost: number;
  margin: number;
}

export interface Review {
  match: number | null;
  seat: number;
  done: number;
  total: number;
  findings: readonly Finding[];
  failed: string | null;
}

export interface Screen {
  me: Me;
  host: HostInfo | null;
  knocks: readonly Knocker[];
  lobby: readonly TableCard[];
  table: TableView | null;
  play: Play | null;
  review: Review | null;
}
