/** How a table's rules differ from the usual game's. The sentences are the host's. */

import { useEffect, useState } from "preact/hooks";
import type { Screen, TableView } from "../../protocol/screen.ts";
import { rulesLabel } from "../../games/labels.tsx";

const FEW = 3;
const READING_MS = 3000;

interface Props {
  table: Pick<TableView, "differences">;
  /** There is room for every line. */
  whole?: boolean;
}

export function Differences({ table: { differences }, whole = false }: Props) {
  const [all, showAll] = useState(whole);
  const shown = all || differences.length <= FEW ? differences : differences.slice(0, FEW - 1);
  if (!shown.length) return null;
  return (
    <ul class="differences" aria-label="How this table differs from the usual game">
      {shown.map((line) => <li key={line}>{line}</li>)}
      {shown !== differences && (
        <li>
          <button type="button" onClick={() => showAll(true)}>
            Show {differences.length - shown.length} more
          </button>
        </li>
      )}
    </ul>
  );
}

/** For a watcher, a latecomer, or someone whose match began as soon as they sat down. */
export function RulesNotice({ screen: { me, table, play, night } }: { screen: Screen }) {
  const [read, setRead] = useState("");
  // All of a night's tables have the same rules.
  const place = table?.fixed ? `night ${night?.id}` : table?.id;
  const rules = table?.differences.length ? `${place} ${table.differences}` : "";
  const inLobby = table?.stage === "lobby";
  const isKnown = !!play?.done || (inLobby && table.leader === me.player);
  useEffect(() => {
    if (isKnown) return setRead(rules);
    if (!inLobby) return;
    const timer = setTimeout(setRead, READING_MS, rules);
    return () => clearTimeout(timer);
  }, [rules, inLobby, isKnown]);
  const inPlay = table && !inLobby && table.stage !== "over";
  if (!inPlay || !rules || rules === read || isKnown || me.big_screen) return null;
  return (
    <div class="panel rules-notice">
      <div class="row">
        <p>
          <b>{rulesLabel(table)}</b>
        </p>
        <button type="button" class="button" onClick={() => setRead(rules)}>Got it</button>
      </div>
      <Differences table={table} />
    </div>
  );
}
