import { useState } from "preact/hooks";
import type { Screen } from "../protocol/screen.ts";
import { ownProgress, withWhom } from "./news.ts";

/** A sitting may start before someone has read the draw, so it is said again until their first move. */
export default function WhereToSit({ screen: { night, table, play } }: { screen: Screen }) {
  const [read, setRead] = useState<number | null>(null);
  if (!night || !table || night.draw.length < 2 || ownProgress(night)?.id !== table.id) return null;
  if (read === table.id || play?.done || table.stage === "over") return null;
  return (
    <div class="panel rules-notice">
      <div class="row">
        <p role="status">
          <b>Table {night.you.table}</b>
          <small>{withWhom(night)}</small>
        </p>
        <button type="button" class="button" onClick={() => setRead(table.id)}>I am there</button>
      </div>
    </div>
  );
}
