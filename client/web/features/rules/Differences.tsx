/** How a table's rules differ from the usual game's. */

import { useEffect, useState } from "preact/hooks";
import { rulesLabel } from "../../games/labels.ts";
import type { Screen, TableView } from "../../protocol/screen.ts";
import { Button } from "../../ui/Button.tsx";
import { Lines } from "../../ui/Row.tsx";
import { useTimeout } from "../../ui/timers.ts";
import { t, worded } from "../../words/catalogue.ts";

const READING_MS = 3000;

interface Props {
  table: Pick<TableView, "unusual">;
  /** How many lines there is room for, until the reader asks for all. */
  room?: number;
}

export function Differences({ table: { unusual }, room = Infinity }: Props) {
  const [all, showAll] = useState(false);
  const shown = all || unusual.length <= room ? unusual : unusual.slice(0, room - 1);
  if (!shown.length) return null;
  return (
    <ul class="points differences" aria-label={t("rules-differences")}>
      {shown.map((fact) => <li key={fact.code}>{worded(fact)}</li>)}
      {shown !== unusual && (
        <li>
          <button type="button" class="in-text" onClick={() => showAll(true)}>
            {t("rules-show-more", { count: unusual.length - shown.length })}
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
  const place = table?.fixed ? ["night", night?.id] : table?.id;
  const rules = table?.unusual.length ? JSON.stringify([place, table.unusual]) : "";
  const inLobby = table?.stage === "lobby";
  const isKnown = !!play?.done || (inLobby && table.leader === me.player);
  useEffect(() => {
    if (isKnown) setRead(rules);
  }, [rules, isKnown]);
  useTimeout(() => setRead(rules), inLobby && READING_MS, [rules, inLobby]);
  const inPlay = table && !inLobby && table.stage !== "over";
  if (!inPlay || !rules || rules === read || isKnown || me.big_screen) return null;
  return (
    <div class="panel rules-notice">
      <div class="row">
        <Lines title={rulesLabel(table)} notes={[]} />
        <Button onClick={() => setRead(rules)}>{t("rules-got-it")}</Button>
      </div>
      <Differences table={table} room={2} />
    </div>
  );
}
