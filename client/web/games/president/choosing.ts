/** What a tap on a card selects, and which of the view's moves a selection makes. */

import type { Card, Hand } from "../../protocol/screen.ts";
import { cardsOf } from "../../table/cards/names.ts";
import type { PresidentView } from "./view.ts";

export const sameRank = (view: PresidentView, card: Card) =>
  view.hand.filter((held) => held[0] === card[0]);

export function afterTap(view: PresidentView, selected: Hand, card: Card): Hand {
  const others = selected.filter((held) => held !== card);
  const raised = others.length < selected.length;
  if (view.phase === "exchange") return raised ? others : [...others, card].slice(-view.owes || -1);
  if (raised) return view.top ? [] : others;
  if (!view.top && selected[0]?.[0] === card[0]) return [...selected, card];
  const set = [card, ...sameRank(view, card).filter((held) => held !== card)];
  return set.slice(0, view.top?.cards.length);
}

/** `legal` has one move for each set of ranks, and the host takes any suits of them. */
export function moveFor(view: PresidentView, selected: Hand): string | undefined {
  const ranksOf = (cards: Hand) => cards.map((card) => card[0]).sort().join("");
  const like = view.legal.find((move) => ranksOf(cardsOf(move)) === ranksOf(selected));
  return like && selected.length ? [like.split(" ")[0], ...selected].join(" ") : undefined;
}
