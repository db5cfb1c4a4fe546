/** Asks the leader before a match deals in someone who is away. */

import { attempt, request } from "../../ui/asking.ts";
import type { TableView } from "../../protocol/screen.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { isolated, listed } from "../../words/catalogue.ts";
import { startTable } from "../table/DailyQuestions.tsx";

const named = (people: readonly { name: string }[]) =>
  listed(people.map(({ name }) => isolated(name)));

export function StartWithout({ table, onClose }: { table: TableView; onClose: () => void }) {
  const away = table.seats.filter(({ away }) => away);
  const joining = table.waiting.slice(0, away.length);
  const bots = away.length - joining.length;
  const instead = [
    ...joining.map(({ name }) => isolated(name)),
    ...bots ? [bots > 1 ? `${bots} bots` : "a bot"] : [],
  ];
  async function start(without: typeof away) {
    onClose();
    for (const sitter of without) {
      if (!await attempt(request("unseat", { seat: table.seats.indexOf(sitter) }))) return;
    }
    startTable(table);
  }
  return (
    <Sheet title={`${named(away)} ${away.length > 1 ? "are" : "is"} away`} onClose={onClose}>
      <p>
        If you deal them in, play waits for them. If not, {listed(instead)} will play instead.
        {bots > 0 && table.watchers > joining.length && " A watcher can ask for a bot's seat."}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => start([])}>Deal them in</button>
        <button type="button" class="button primary" onClick={() => start(away)}>
          Start without them
        </button>
      </div>
    </Sheet>
  );
}
