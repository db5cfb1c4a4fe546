/** A seat's view of Spades. engine/spades/view.py describes each field. */

import type { Card, Hand, View } from "../../protocol/screen.ts";

export interface Options {
  target: number;
  rounds: number | null;
  blind_nil: boolean;
  floor: number | null;
  bag_penalty: boolean;
  min_contract: number;
  lead_spades_any_time: boolean;
  failed_nil_helps: boolean;
}

export interface Trick {
  leader: number;
  cards: Hand;
  winner?: number;
}

interface SideScore {
  contract: number;
  counted: number;
  contract_points: number;
  nils: readonly { seat: number; blind: boolean; points: number }[];
  new_bags: number;
  penalty: number;
  points: number;
  bags: number;
}

interface Result {
  bids: readonly number[];
  tricks: readonly number[];
  sides: readonly SideScore[];
}

export interface SpadesView extends View {
  options: Options;
  dealer: number;
  counts: readonly number[];
  looked: readonly boolean[];
  bids: readonly (number | null)[];
  blind: readonly boolean[];
  leader: number;
  trick: Hand;
  tricks: readonly Required<Trick>[];
  taken: readonly number[];
  contracts: readonly number[];
  needs: readonly number[];
  broken: boolean;
  bags: readonly number[];
  results: readonly Result[];
}

export const SEATS = [0, 1, 2, 3];
export const seatsOf = (side: number) => [side, side + 2];

/** The reader's side first. */
export const sides = (view: SpadesView) => (view.seat ?? 0) % 2 ? [1, 0] : [0, 1];
export const lookOf = (view: SpadesView, seat: number) =>
  seat % 2 === sides(view)[0] ? "ours" : "theirs";

export const trickInPlay = (view: SpadesView): Trick => ({
  leader: view.leader,
  cards: view.trick,
});

export function playsOf({ leader, cards }: Trick): { seat: number; card: Card }[] {
  return cards.map((card, position) => ({ seat: (leader + position) % 4, card }));
}
