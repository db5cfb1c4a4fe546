// deno-fmt-ignore-file
// Written by `python -m tools.page_types`. The Python structs describe each field.

export interface Options {
  target: number;
  rounds: number | null;
  blind_nil: boolean;
  floor: number | null;
  bag_penalty: boolean;
  min_contract: number;
  lead_spades_any_time: boolean;
  failed_nil_helps: boolean;
  trumps: string;
  seats: number;
  partners: boolean;
  bidding: string;
  nil_allowed: boolean;
  nil_value: number;
  nil_pass: number;
  blind_nil_pass: number;
  ten_for_200: boolean;
  bag_limit: number;
  first_hand_bids_itself: boolean;
}

export interface Trick {
  leader: number;
  cards: readonly string[];
  winner: number;
}

export interface NilScore {
  seat: number;
  blind: boolean;
  points: number;
}

export interface SideScore {
  contract: number;
  counted: number;
  contract_points: number;
  nils: readonly NilScore[];
  new_bags: number;
  penalty: number;
  points: number;
  bags: number;
}

export interface Result {
  bids: readonly (number | null)[];
  tricks: readonly number[];
  sides: readonly SideScore[];
}

export interface Transfer {
  seat: number;
  to: number;
  cards: readonly string[];
}

export interface SpadesView {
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
  dealer: number;
  counts: readonly number[];
  looked: readonly boolean[];
  bids: readonly (number | null)[];
  blind: readonly boolean[];
  leader: number;
  trick: readonly string[];
  tricks: readonly Trick[];
  taken: readonly number[];
  contracts: readonly number[];
  needs: readonly number[];
  broken: boolean;
  bags: readonly number[];
  results: readonly Result[];
  high_deuces: string;
  sides: readonly number[];
  transfers: readonly Transfer[];
  owes: number;
}
