/** Cards in words. */

import type { Card, Hand } from "../../protocol/screen.ts";
import { listed } from "../../words.ts";

export const SUIT_NAMES: Record<string, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};
const RANK_NAMES: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };

export const rankName = (card: Card) => RANK_NAMES[card[0]] ?? card[0];
export const rankIndex = (card: Card) => card[0] === "T" ? "10" : card[0];
export const cardName = (card: Card) => `${rankName(card)} of ${SUIT_NAMES[card[1]]}`;
export const cardNames = (cards: Hand) => listed(cards.map(cardName));

export const isCard = (word: string) => /^[2-9TJQKA][CDHS]$/.test(word);
export const cardsOf = (move: string): Hand => move.split(" ").filter(isCard);
