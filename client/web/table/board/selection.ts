import { useLayoutEffect, useState } from "preact/hooks";
import type { Hand } from "../../protocol/screen.ts";
import { cardsOf } from "../cards/names.ts";
import type { Scene } from "./scene.ts";

/**
 * The cards that the player has raised. They outlast other people's moves, for as long as they
 * are in the hand and may be played. A hint raises its own.
 */
export function useSelection({ view, live }: Scene): [Hand, (cards: Hand) => void] {
  const [chosen, choose] = useState({ round: 0, cards: [] as Hand });
  const select = (cards: Hand) => choose({ round: view.round, cards });
  const advised = live?.controls?.advised;
  useLayoutEffect(() => {
    if (advised) select(cardsOf(advised.move));
  }, [advised]);

  const cards = chosen.round === view.round ? chosen.cards : [];
  const selected = view.hand.filter((card, index) => cards.includes(card) && !view.why_not[index]);
  // A card that has dropped back must not rise again by itself when the turn has passed.
  useLayoutEffect(() => {
    if (selected.length < cards.length) select(selected);
  }, [view]);
  return [selected, select];
}
