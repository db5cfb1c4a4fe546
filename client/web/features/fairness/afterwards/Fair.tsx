/**
 * "Was this fair?", at `#/fair/MATCH` for a match and `#/fair/GAME/YYYY-MM-DD` for a board.
 * `#/fair/MATCH/lost` is about the match that this device's receipts have under that number.
 */

import { Waiting } from "../../../ui/Waiting.tsx";
import { t } from "../../../words/catalogue.ts";
import { BoardPage } from "./BoardPage.tsx";
import { DAILIES } from "./daily-rules.ts";
import { MatchPage } from "./MatchPage.tsx";

function Subject({ route: [, subject = "", day = ""] }: { route: string[] }) {
  if (/^\d{1,12}$/.test(subject)) {
    return <MatchPage match={Number(subject)} ofEarlier={day === "lost"} />;
  }
  const isDate = /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) >= 0;
  if (Object.hasOwn(DAILIES, subject) && isDate) return <BoardPage game={subject} day={day} />;
  return <Waiting error={t("fair-bad-address")} />;
}

export default function Fair({ route }: { route: string[] }) {
  return (
    <div class="stack audit">
      <Subject key={route.join()} route={route} />
    </div>
  );
}
