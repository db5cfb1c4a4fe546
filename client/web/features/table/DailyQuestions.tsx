/** Asking first, before anything unranks a player's one attempt at the Daily. */

import { useEffect, useState } from "preact/hooks";
import { current, update, useStore } from "../../net/store.ts";
import type { Kind } from "../../protocol/kinds.ts";
import type { TableView } from "../../protocol/screen.ts";
import { Confirm } from "../../ui/Sheet.tsx";
import { type Label, t } from "../../words/catalogue.ts";

type Question = [title: string, cost: string, action: string];

const UNRANKING: Partial<Record<Kind, [Label, Label, Label]>> = {
  hint: ["table-hint-ask", "table-unranked", "table-hint-yes"],
  stand_in: ["table-bot-ask", "table-unranked", "table-bot-yes"],
  auto_stand_in: ["table-delay-ask", "table-delay-cost", "table-delay-yes"],
};

function questionBefore(kind: Kind, table: TableView): Question | undefined {
  if (table.seat === null || table.day === null || table.practice) return;
  if (table.stage === "lobby") return;
  const agreedAlready = kind === "auto_stand_in" && table.stand_in_after !== null;
  return table.seats[table.seat].attempt === "ranked" && !agreedAlready
    ? UNRANKING[kind]?.map((id) => t(id)) as Question
    : undefined;
}

type Pending = { question: Question; goAhead: () => void };
let put: (pending: Pending) => void;

/** Do `act`, which makes a request of this kind, once the player accepts any cost that it has. */
export function askFirst<T>(kind: Kind, act: () => T): T | undefined {
  const table = current().screen?.table;
  const question = table && questionBefore(kind, table);
  if (!question) return act();
  put({ question, goAhead: act });
}

export function DailyQuestions() {
  const { table } = useStore().screen ?? {};
  const [pending, setPending] = useState<Pending | null>(null);
  put = setPending;
  // A question lapses when what it describes changes.
  const occasion = [table?.id, table?.stage, table?.day, table?.seats.map(({ player }) => player)];
  useEffect(() => setPending(null), [occasion.join()]);
  function close() {
    setPending(null);
    // Redraws the page, so that a choice which was tapped and then cancelled springs back.
    update({});
  }
  if (pending) {
    const [title, cost, action] = pending.question;
    return (
      <Confirm
        title={title}
        action={action}
        onConfirm={pending.goAhead}
        onClose={close}
      >
        {cost}
      </Confirm>
    );
  }
  return null;
}
