import { useLayoutEffect, useState } from "preact/hooks";
import { cardsOf } from "./cards/names.ts";
import { type CardId, idsOf } from "./cards/twins.ts";
import type { Scene } from "./scene.ts";

/**
 * The cards that the player has raised. They outlast other people's moves, for as long as they
 * may be played. A hint raises its own.
 */
export function useSelection({ view, live }: Scene): [CardId[], (ids: CardId[]) => void] {
  // All drop when cards leave the hand, or a played card's twin would be raised in its place.
  const occasion = `${view.round} ${view.hand.length}`;
  const [chosen, choose] = useState({ occasion, ids: [] as CardId[] });
  const select = (ids: CardId[]) => choose({ occasion, ids });
  const advised = live?.controls?.advised;
  useLayoutEffect(() => {
    if (advised) select(idsOf(cardsOf(advised.move)));
  }, [advised]);

  const ids = chosen.occasion === occasion ? chosen.ids : [];
  const selected = idsOf(view.hand).filter((id, index) => ids.includes(id) && !view.why_not[index]);
  // A card that has dropped back must not rise again by itself when the turn has passed.
  useLayoutEffect(() => {
    if (selected.length < chosen.ids.length) select(selected);
  }, [view]);
  return [selected, select];
}
