/** What a big screen shows. */

import { useEffect, useRef, useState } from "preact/hooks";
import { ask, request } from "../../ui/asking.ts";
import type { Screen, TableCard } from "../../protocol/screen.ts";

/** A move must be called for this long, so that a phone that locks for a moment causes none. */
const SETTLE_MS = 8000;

const inPlay = ({ stage, paused }: TableCard) => stage !== "lobby" && stage !== "over" && !paused;

/** The table that it should show, or null for none. A tie leaves it where it is. */
function bestTable(tables: TableCard[], shown: number | null, picked: number | null) {
  const current = tables.find(({ id }) => id === shown);
  if (current?.present && current.id === picked) return current.id;
  const [busiest] = [...tables].sort((a, b) => b.present - a.present || +inPlay(b) - +inPlay(a));
  if (busiest && busiest.present > (current?.present ?? 0)) return busiest.id;
  return current && (current.present || inPlay(current)) ? current.id : null;
}

/** Follows the people. Gives a way to pick a table by hand, which holds while anyone is there. */
function useFollowing(tables: TableCard[], shown: number | null): (table: number) => void {
  const [picked, pick] = useState<number | null>(null);
  const best = useRef<number | null>(null);
  best.current = bestTable(tables, shown, picked);
  const misplaced = best.current !== shown;
  // Once a table has been shown, the list of them stays up for long enough to pick another.
  const hasShown = useRef(false);
  hasShown.current ||= shown !== null;

  useEffect(() => {
    if (!misplaced) return;
    const move = () => {
      const table = best.current;
      // A move that fails is tried again at the next tick.
      (table === null ? request("leave") : request("watch", { table })).catch(() => {});
    };
    if (!hasShown.current) move();
    const timer = setInterval(move, SETTLE_MS);
    return () => clearInterval(timer);
  }, [misplaced, shown]);
  return pick;
}

/** The night, if that is what to show, and otherwise the tables that can be picked. */
export function useShowing({ me, table, lobby, night }: Screen) {
  // A Daily's lobby is open to all, but its match will not be.
  const tables = lobby.filter(({ mode, locked, fixed }) => !locked && !fixed && mode !== "daily");
  // The winners stay up until people sit down to something else.
  const shown = night?.stage === "finished" && tables.some(({ present }) => present) ? null : night;
  const pick = useFollowing(shown ? [] : tables, table?.id ?? null);
  useEffect(() => {
    // This gets it a key of its own, and a place in the owner's list.
    if (!me.psk) ask("big_screen", { on: true });
  }, [me]);
  return { night: shown, tables, pick };
}
