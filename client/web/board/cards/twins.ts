/** With two decks a hand can hold a card twice, and the page has to tell the two apart. */

import type { Card, Hand } from "../../protocol/screen.ts";

/** A card's name, with a mark after it if it is the second of twins. */
export type CardId = string;

export const idsOf = (cards: Hand): CardId[] =>
  cards.map((card, index) => cards.indexOf(card) < index ? `${card}'` : card);
export const cardOf = (id: CardId): Card => id.slice(0, 2);
