/** What a tap on a card selects, and which of the view's moves a selection makes. */

import type { Hand } from "../../protocol/screen.ts";
import { cardsOf, isJoker } from "../../board/cards/names.ts";
import { type CardId, cardOf, idsOf } from "../../board/cards/twins.ts";
import type { Choosing } from "../../board/handling.ts";
import { myTurn, type Scene } from "../../board/scene.ts";
import { t } from "../../words/catalogue.ts";
import { mustPass, prompt, whyNot } from "./words.ts";
import { rankOf } from "./derived.ts";
import type { PresidentView } from "./view.ts";

const withoutJokers = (ids: CardId[]) => ids.filter((id) => !isJoker(id));

/** The cards of that rank in the hand. Jokers are only ever raised one by one. */
export const setOf = (view: PresidentView, id: CardId) =>
  withoutJokers(idsOf(view.hand)).filter((held) => held[0] === id[0]);

function afterTap(view: PresidentView, raised: CardId[], id: CardId): CardId[] {
  const others = raised.filter((held) => held !== id);
  const wasRaised = others.length < raised.length;
  if (view.phase === "exchange") {
    return wasRaised ? others : [...others, id].slice(-view.owes || -1);
  }
  if (isJoker(id)) return wasRaised ? others : withJoker(view, raised, id);
  const own = withoutJokers(raised);
  if (wasRaised) return view.top || own.length === 1 ? [] : others;
  if (!view.top && own[0]?.[0] === id[0]) return [...raised, id];

  // Wild jokers that were raised first wait for their rank. Those of another set drop with it.
  const size = view.top?.cards.length ?? Infinity;
  const waiting = view.options.jokers === "wild" && !own.length && raised.length < size;
  const set = [id, ...setOf(view, id).filter((held) => held !== id)];
  return [...waiting ? raised : [], ...set].slice(0, size);
}

/** A high joker goes alone. A wild one joins the set, in a card's place if the set is full. */
function withJoker(view: PresidentView, raised: CardId[], joker: CardId): CardId[] {
  if (view.options.jokers !== "wild") return [joker];
  const set = [joker, ...raised.filter(isJoker), ...withoutJokers(raised)];
  return set.slice(0, view.top?.cards.length);
}

/** One card fewer of the set's own rank, or after the last, all of them again. */
export function afterCount(view: PresidentView, raised: CardId[]): CardId[] {
  const set = setOf(view, raised[0]);
  const own = set.slice(0, withoutJokers(raised).length - 1 || set.length);
  return [...own, ...raised.filter(isJoker)];
}

/** Whether this is a wild joker that would make the raised set larger. */
export function joins(view: PresidentView, raised: CardId[], id: CardId): boolean {
  return view.options.jokers === "wild" && view.phase === "play" && isJoker(id) &&
    !raised.includes(id) && withoutJokers(raised).length > 0 &&
    raised.length < (view.top?.cards.length ?? Infinity);
}

/** `legal` has one move for each set of ranks, and the host takes any suits of them. */
export function moveFor(view: PresidentView, raised: CardId[]): string | undefined {
  const cards = raised.map(cardOf);
  const ranksOf = (cards: Hand) => cards.map(rankOf).sort().join("");
  const like = view.legal.find((move) => ranksOf(cardsOf(move)) === ranksOf(cards));
  return like && cards.length ? [like.split(" ")[0], ...cards].join(" ") : undefined;
}

export const lacksJoker = (view: PresidentView, raised: CardId[]) =>
  myTurn(view) && !moveFor(view, raised) && idsOf(view.hand).some((id) => joins(view, raised, id));

export const notYet = ({ view, names }: Scene<PresidentView>) =>
  t("board-not-yet", { prompt: prompt(view, names) });

export function choosingFor(scene: Scene<PresidentView>): Choosing {
  const { view } = scene;
  const needed = view.phase === "exchange" ? view.owes : view.top?.cards.length;
  return {
    whyNot(id) {
      const code = view.why_not[idsOf(view.hand).indexOf(id)];
      if (code) return whyNot(view, cardOf(id), code);
      return needed === 0 ? notYet(scene) : undefined;
    },
    afterTap: (raised, id) => afterTap(view, raised, id),
    moveFor: (ids) => moveFor(view, ids),
    whyNoMove(ids) {
      if (!myTurn(view)) return notYet(scene);
      if (mustPass(view)) return t("president-must-pass");
      if (lacksJoker(view, ids)) return t("board-sentence", { words: t("president-add-joker") });
      return needed ? t("board-choose-cards", { cards: needed }) : t("president-choose-lead");
    },
    // Whoever leads a set may want fewer of it.
    isPlain: (ids) => ids.length === (needed ?? 1),
  };
}
