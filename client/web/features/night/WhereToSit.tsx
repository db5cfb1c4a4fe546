import { useState } from "preact/hooks";
import type { Screen } from "../../protocol/screen.ts";
import { Button } from "../../ui/Button.tsx";
import { useTimeout } from "../../ui/timers.ts";
import { t } from "../../words/catalogue.ts";
import { ownProgress, withWhom } from "./news.ts";

/** It shares the table's one place for notices, so it must not stay. */
const READING_MS = 10_000;

/** A sitting may start before someone has read the draw, so their table says it again. */
export default function WhereToSit({ screen: { night, table, play } }: { screen: Screen }) {
  const [read, setRead] = useState<number | null>(null);
  const isOwn = night && table && night.draw.length > 1 && ownProgress(night)?.id === table.id;
  const shown = isOwn && read !== table.id && !play?.done && table.stage !== "over";
  useTimeout(() => setRead(table!.id), !!shown && READING_MS, [shown, table?.id]);
  if (!shown) return null;
  return (
    <div class="panel rules-notice night-where">
      <div class="row">
        <p role="status">
          <b>{t("night-table", { table: night.you.table })}</b>
          <small>{withWhom(night)}</small>
        </p>
        <Button onClick={() => setRead(table.id)}>{t("night-there")}</Button>
      </div>
    </div>
  );
}
