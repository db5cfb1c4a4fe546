/** What the screens work out from a seat's view. */

import type { Ranking } from "../../board/sorting.ts";
import type { Card } from "../../protocol/screen.ts";
import type { SpadesView, Trick } from "./view.ts";

/** A trick that may still be in play, and so have no winner. */
export type AnyTrick = Omit<Trick, "winner"> & Partial<Trick>;

export const seatsAt = (view: SpadesView) => [...view.sides.keys()];
export const seatsOf = (view: SpadesView, side: number) =>
  seatsAt(view).filter((seat) => view.sides[seat] === side);
export const partnerOf = (view: SpadesView, seat: number) =>
  seatsOf(view, view.sides[seat]).find((other) => other !== seat);

/** Every seat, going left from this one. */
export const seatsFrom = (view: SpadesView, first: number) =>
  seatsAt(view).map((step) => (first + step) % view.sides.length);

/** The reader's side first. */
export const sides = (view: SpadesView) => [
  ...new Set(seatsFrom(view, view.seat ?? 0).map((seat) => view.sides[seat])),
];
export const lookOf = (view: SpadesView, side: number) =>
  side === sides(view)[0] ? "ours" : "theirs";

/** The spades above the ace, from the lowest. */
export const promoted = (view: SpadesView) => [
  ...[...view.high_deuces].map((suit) => `2${suit}`),
  "LJ",
  "HJ",
];
export const suitOf = (view: SpadesView, card: Card) =>
  promoted(view).includes(card) ? "S" : card[1];

export const rankingOf = (view: SpadesView): Ranking => ({
  suit: (card) => suitOf(view, card),
  strength: (card) =>
    promoted(view).includes(card)
      ? 13 + promoted(view).indexOf(card)
      : "23456789TJQKA".indexOf(card[0]),
});

/** Whether this hand is played with no bids. */
export const bidsItself = (view: SpadesView) =>
  view.phase !== "bidding" && view.bids.every((bid) => bid === null);

/** Counting the one in play. */
export const tricksLeft = (view: SpadesView) =>
  view.counts.reduce((sum, count) => sum + count, view.trick.length) / view.counts.length;

export const trickInPlay = (view: SpadesView): AnyTrick => ({
  leader: view.leader,
  cards: view.trick,
});

export function playsOf(view: SpadesView, trick: AnyTrick): { seat: number; card: Card }[] {
  const seats = seatsFrom(view, trick.leader);
  return trick.cards.map((card, position) => ({ seat: seats[position], card }));
}
