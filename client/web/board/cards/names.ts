/** Cards in words. */

import type { Card, Hand } from "../../protocol/screen.ts";
import { t } from "../../words/catalogue.ts";

export const isJoker = (card: Card) => card[1] === "J";
export const rankIndex = ([rank]: Card) => t("cards-index", { rank });
export const cardName = ([rank, suit]: Card) => t("cards-name", { rank, suit });

export const isCard = (word: string) => /^([2-9TJQKA][CDHS]|[LH]J)$/.test(word);
export const cardsOf = (move: string): Hand => move.split(" ").filter(isCard);
