/** Asks the players about a watcher who wants a seat, whatever else is on their screens. */

import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Prompt } from "../../ui/Prompt.tsx";
import { t } from "../../words/catalogue.ts";
import type { Match } from "./match.ts";

export function SeatRequests({ match }: { match: Match }) {
  const { requests, seat: mine, seats } = match.table;
  if (mine === null || !requests.length) return null;
  const [{ player, name, seat }] = requests;
  const { player: owner, name: holder, stood_in } = seats[seat];
  const held = seat === mine ? "you" : owner === null ? "bot" : stood_in ? "standIn" : "away";
  const answer = (agree: boolean) => (
    <Button
      look={agree === (owner === null) ? "primary" : ""}
      onClick={asking("answer_seat", { player, agree })}
    >
      {t(agree ? "table-agree" : "common-no")}
    </Button>
  );
  return (
    <Prompt key={`${player} ${seat}`} label={t("table-request")} count={requests.length}>
      <p>
        {t("table-wants-seat", { name, holder, held })}{" "}
        {owner !== null && <small class="muted">{t("table-whose-result")}</small>}
      </p>
      <div class="button-row">{answer(false)}{answer(true)}</div>
    </Prompt>
  );
}
