/** Cards in words. */

import type { Card, Hand } from "../../protocol/screen.ts";
import { t } from "../../words/catalogue.ts";
import { listed } from "../../words/catalogue.ts";

export const SUIT_NAMES: Record<string, string> = {
  C: "clubs",
  D: "diamonds",
  H: "hearts",
  S: "spades",
};
const RANK_NAMES: Record<string, string> = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
/** A joker's index is the initial of its name. */
const INDICES: Record<string, string> = { T: "10", H: "B" };

export const isJoker = (card: Card) => card[1] === "J";
export const rankName = (card: Card) => isJoker(card) ? "joker" : RANK_NAMES[card[0]] ?? card[0];
export const rankIndex = (card: Card) => INDICES[card[0]] ?? card[0];
export const cardName = ([rank, suit]: Card) => t("cards-name", { rank, suit });
export const cardNames = (cards: Hand) => listed(cards.map(cardName));

export const isCard = (word: string) => /^([2-9TJQKA][CDHS]|[LH]J)$/.test(word);
export const cardsOf = (move: string): Hand => move.split(" ").filter(isCard);
