/** What a tap on a card selects, and which of the view's moves a selection makes. */

import type { Hand } from "../../protocol/screen.ts";
import { cardsOf, isJoker } from "../../board/cards/names.ts";
import { type CardId, cardOf, idsOf } from "../../board/cards/twins.ts";
import { rankOf } from "./derived.ts";
import type { PresidentView } from "./view.ts";

const withoutJokers = (ids: CardId[]) => ids.filter((id) => !isJoker(id));

/** The cards of that rank in the hand. Jokers are only ever raised one by one. */
export const setOf = (view: PresidentView, id: CardId) =>
  withoutJokers(idsOf(view.hand)).filter((held) => held[0] === id[0]);

export function afterTap(view: PresidentView, selected: CardId[], id: CardId): CardId[] {
  const others = selected.filter((held) => held !== id);
  const raised = others.length < selected.length;
  if (view.phase === "exchange") return raised ? others : [...others, id].slice(-view.owes || -1);
  if (isJoker(id)) return raised ? others : withJoker(view, selected, id);
  const own = withoutJokers(selected);
  if (raised) return view.top || own.length === 1 ? [] : others;
  if (!view.top && own[0]?.[0] === id[0]) return [...selected, id];

  // Wild jokers that were raised first wait for their rank. Those of another set drop with it.
  const size = view.top?.cards.length ?? Infinity;
  const waiting = view.options.jokers === "wild" && !own.length && selected.length < size;
  const set = [id, ...setOf(view, id).filter((held) => held !== id)];
  return [...waiting ? selected : [], ...set].slice(0, size);
}

/** A high joker goes alone. A wild one joins the set, in a card's place if the set is full. */
function withJoker(view: PresidentView, selected: CardId[], joker: CardId): CardId[] {
  if (view.options.jokers !== "wild") return [joker];
  const set = [joker, ...selected.filter(isJoker), ...withoutJokers(selected)];
  return set.slice(0, view.top?.cards.length);
}

/** One card fewer of the set's own rank, or after the last, all of them again. */
export function afterCount(view: PresidentView, selected: CardId[]): CardId[] {
  const set = setOf(view, selected[0]);
  const own = set.slice(0, withoutJokers(selected).length - 1 || set.length);
  return [...own, ...selected.filter(isJoker)];
}

/** Whether this is a wild joker that would make the raised set larger. */
export function joins(view: PresidentView, selected: CardId[], id: CardId): boolean {
  return view.options.jokers === "wild" && view.phase === "play" && isJoker(id) &&
    !selected.includes(id) && withoutJokers(selected).length > 0 &&
    selected.length < (view.top?.cards.length ?? Infinity);
}

/** `legal` has one move for each set of ranks, and the host takes any suits of them. */
export function moveFor(view: PresidentView, selected: CardId[]): string | undefined {
  const cards = selected.map(cardOf);
  const ranksOf = (cards: Hand) => cards.map(rankOf).sort().join("");
  const like = view.legal.find((move) => ranksOf(cardsOf(move)) === ranksOf(cards));
  return like && cards.length ? [like.split(" ")[0], ...cards].join(" ") : undefined;
}
