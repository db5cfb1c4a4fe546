/** What the screens work out from a seat's view. */

import type { Ranking } from "../../board/sorting.ts";
import type { Card } from "../../protocol/screen.ts";
import { isJoker } from "../../board/cards/names.ts";
import type { PresidentView } from "./view.ts";

/** The two jokers are one rank. */
export const JOKER = "★";
export const rankOf = (card: Card) => isJoker(card) ? JOKER : card[0];

/** The ranks as they are listed on screen, weakest first. */
export const ranks = (view: PresidentView) => [
  ...view.revolution ? "2AKQJT9876543" : "3456789TJQKA2",
  ...view.options.jokers === "none" ? [] : [JOKER],
];

export const rankingOf = (view: PresidentView): Ranking => ({
  suit: (card) => card[1],
  strength: (card) => ranks(view).indexOf(rankOf(card)),
});

export const laid = (view: PresidentView) => view.plays.filter(({ cards }) => cards.length);
/** The most cards that a seat was dealt. */
export function dealtEach(view: PresidentView): number {
  const played = view.plays.flatMap(({ cards }) => cards).length;
  return Math.ceil(view.counts.reduce((sum, count) => sum + count, played) / view.counts.length);
}

export const pileOf = (view: PresidentView, pile: number) =>
  laid(view).filter((play) => play.pile === pile);
