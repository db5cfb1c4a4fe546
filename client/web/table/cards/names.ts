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
const JOKER_NAMES: Record<Card, string> = { LJ: "Little Joker", HJ: "Big Joker" };
/** A joker's index is the initial of its name. */
const INDICES: Record<string, string> = { T: "10", H: "B" };

export const isJoker = (card: Card) => card[1] === "J";
export const rankName = (card: Card) => isJoker(card) ? "joker" : RANK_NAMES[card[0]] ?? card[0];
export const rankIndex = (card: Card) => INDICES[card[0]] ?? card[0];
export const cardName = (card: Card) =>
  JOKER_NAMES[card] ?? `${rankName(card)} of ${SUIT_NAMES[card[1]]}`;
export const cardNames = (cards: Hand) => listed(cards.map(cardName));

export const isCard = (word: string) => /^([2-9TJQKA][CDHS]|[LH]J)$/.test(word);
export const cardsOf = (move: string): Hand => move.split(" ").filter(isCard);
