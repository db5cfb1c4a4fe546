// deno-fmt-ignore-file
// Written by `python -m tools.page_types`. The Python structs describe each field.

export interface Options {
  seats: number;
  rounds: number;
  revolution: boolean;
  clear_on_two: boolean;
  exchange: boolean;
  equal_skips: boolean;
  clear_on_eight: boolean;
  no_finish_on_two: boolean;
  president_leads: boolean;
  decks: number;
  jokers: string;
  equal_plays: boolean;
  clear_on_four: boolean;
  pass_locks_out: boolean;
}

export interface Play {
  seat: number;
  cards: readonly string[];
  pile: number;
}

export interface Transfer {
  seat: number;
  to: number;
  cards: readonly string[];
}

export interface Result {
  places: readonly number[];
  points: readonly number[];
}

export interface PresidentView {
  game: string;
  seat: number | null;
  round: number;
  phase: "bidding" | "exchange" | "finished" | "play" | "scored" | "waiting";
  turn: readonly number[];
  hand: readonly string[];
  dealt: readonly string[];
  legal: readonly string[];
  why_not: readonly string[];
  totals: readonly number[];
  winners: readonly number[];
  options: Options;
  strengths: readonly number[];
  counts: readonly number[];
  plays: readonly Play[];
  pile: number;
  top: Play | null;
  passed: readonly boolean[];
  skipped: number | null;
  revolution: boolean;
  places: readonly (number | null)[];
  titles: readonly ("citizen" | "president" | "scum" | "vice_president" | "vice_scum")[];
  transfers: readonly Transfer[];
  owes: number;
  results: readonly Result[];
}
