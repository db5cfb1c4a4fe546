/** The order of a hand, as the player likes it for each game. */

import type { Card, Hand } from "../protocol/screen.ts";
import { gameSettings } from "../ui/settings.ts";

export interface Order {
  by: "suit" | "rank";
  highFirst: boolean;
}

/** What a game makes of its cards. */
export interface Ranking {
  suit(card: Card): string;
  strength(card: Card): number;
}

export const orderFor = (game: string, usual: Order["by"]): Order => ({
  by: usual,
  highFirst: false,
  ...gameSettings(game).order as Partial<Order>,
});

/** Red and black take turns, with spades last unless that would put two reds side by side. */
function suitOrder(held: string[]): string {
  const has = (suits: string) => [...suits].every((suit) => held.includes(suit));
  return (has("DH") && !has("C") ? "DSH" : has("H") ? "DCHS" : "CDS") + "J";
}

/** `group` gives what a row does not split. */
export function sorter({ suit, strength }: Ranking, { by, highFirst }: Order) {
  return {
    group: (card: Card) => by === "suit" ? suit(card) : `${strength(card)}`,
    sorted(cards: Hand): Hand {
      const suits = suitOrder(cards.map(suit));
      const bySuit = (a: Card, b: Card) => suits.indexOf(suit(a)) - suits.indexOf(suit(b));
      const byRank = (a: Card, b: Card) => (strength(a) - strength(b)) * (highFirst ? -1 : 1);
      return [...cards].sort((a, b) => by === "suit" && bySuit(a, b) || byRank(a, b));
    },
  };
}
