/** Asks the leader before a match spends their Daily attempt, or deals in someone who is away. */

import type { TableView } from "../../protocol/screen.ts";
import { ask } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm, Sheet } from "../../ui/Sheet.tsx";
import { t } from "../../words/catalogue.ts";
import { spendsAttempt, start } from "./starting.ts";
import { attemptCost } from "./Undecided.tsx";

const namesOf = (people: readonly { name: string }[]) => people.map(({ name }) => name);

export default function StartQuestion(
  { table, onClose }: { table: TableView; onClose: () => void },
) {
  // The host deals nobody into a Daily that counts while they are away.
  if (spendsAttempt(table)) {
    return (
      <Confirm
        title={t("lobby-attempt")}
        action={t("lobby-attempt-use")}
        onConfirm={() => start(table)}
        onClose={onClose}
      >
        {attemptCost(table)}
      </Confirm>
    );
  }
  const away = table.seats.filter(({ away }) => away);
  const names = namesOf(table.waiting.slice(0, away.length));
  const bots = away.length - names.length;
  const title = t("lobby-are-away", { names: namesOf(away), count: away.length });
  const instead = names.length
    ? t("lobby-instead", { names, bots })
    : t("lobby-bots-instead", { bots });
  const without = (people: typeof away) => async () => {
    onClose();
    for (const sitter of people) {
      if (!await ask("unseat", { seat: table.seats.indexOf(sitter) })) return;
    }
    start(table);
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{instead} {bots > 0 && table.watchers > names.length && t("lobby-watcher-may-ask")}</p>
      <div class="button-row">
        <Button onClick={without([])}>{t("lobby-deal-in")}</Button>
        <Button look="primary" onClick={without(away)}>{t("lobby-start-without")}</Button>
      </div>
    </Sheet>
  );
}
