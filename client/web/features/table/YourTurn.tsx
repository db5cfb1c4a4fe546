/** Shows that the table waits for this player, to someone who hears and feels nothing. */

import { useLayoutEffect } from "preact/hooks";
import { myTurn } from "../../board/scene.ts";
import { t } from "../../words/catalogue.ts";
import { isHeld, type Match } from "./match.ts";

function isAwaited({ table, play, pendingMove }: Match): boolean {
  if (table.seat === null || table.stage !== "playing" || isHeld(table)) return false;
  return !!play && myTurn(play.view) && !table.seats[table.seat].stood_in && pendingMove === null;
}

export function YourTurn({ match }: { match: Match }) {
  const awaited = isAwaited(match);
  // A plain effect waits for a frame to be drawn, and a tab in the background draws none.
  useLayoutEffect(() => {
    if (!awaited) return;
    const { title } = document;
    document.title = t("live-title", { title });
    return () => document.title = title;
  }, [awaited]);
  // A screen reader is told by the announcer.
  return awaited ? <div class="your-turn" aria-hidden="true" /> : null;
}
