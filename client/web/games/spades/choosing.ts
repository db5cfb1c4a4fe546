/** A tap raises one card, or those to pass, and a second tap plays it. */

import type { Choosing } from "../../board/handling.ts";
import { myTurn, type Scene } from "../../board/scene.ts";
import { t } from "../../words/catalogue.ts";
import type { SpadesView } from "./view.ts";
import { prompt, whyNot } from "./words.ts";

export function whyNoMove({ view, names }: Scene<SpadesView>): string {
  if (!myTurn(view)) return t("board-not-yet", { prompt: prompt(view, names) });
  if (view.phase === "bidding") return t("spades-choose-bid");
  return t("board-choose-cards", { cards: view.owes || 1 });
}

export function choosingFor(scene: Scene<SpadesView>): Choosing {
  const { view } = scene;
  const passing = view.phase === "exchange";
  return {
    whyNot(card) {
      if (view.phase === "bidding") return t("spades-bid-first");
      if (passing && !view.owes) return whyNoMove(scene);
      const code = view.why_not[view.hand.indexOf(card)];
      return code ? whyNot(view, card, code) : undefined;
    },
    afterTap: (raised, card) =>
      raised.includes(card)
        ? raised.filter((other) => other !== card)
        : [...raised, card].slice(-view.owes || -1),
    moveFor: (cards) =>
      myTurn(view) && cards.length === (view.owes || 1)
        ? [passing ? "give" : "play", ...cards].join(" ")
        : undefined,
    whyNoMove: () => whyNoMove(scene),
    secondTapPlays: true,
    isPlain: () => true,
  };
}
