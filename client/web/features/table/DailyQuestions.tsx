/** Asking first, before anything unranks a player's one attempt at the Daily. */

import { useState } from "preact/hooks";
import { current, update } from "../../net/store.ts";
import { Confirm } from "../../ui/Sheet.tsx";
import { t } from "../../words/catalogue.ts";

const QUESTIONS = {
  hint: ["table-hint-ask", "table-unranked", "table-hint-yes"],
  stand_in: ["table-bot-ask", "table-unranked", "table-bot-yes"],
  auto_stand_in: ["table-delay-ask", "table-delay-cost", "table-delay-yes"],
} as const;

type Pending = { kind: keyof typeof QUESTIONS; act: () => void };
let put: (pending: Pending) => void;

/** Do `act`, which makes a request of this kind, once the player accepts any cost that it has. */
export function askFirst(kind: Pending["kind"], act: () => void): void {
  const { seats, seat, stand_in_after } = current().screen!.table!;
  const agreedAlready = kind === "auto_stand_in" && stand_in_after !== null;
  if (seat !== null && seats[seat].attempt === "ranked" && !agreedAlready) put({ kind, act });
  else act();
}

export function DailyQuestions() {
  const [pending, setPending] = useState<Pending | null>(null);
  put = setPending;
  if (!pending) return null;
  function close() {
    setPending(null);
    // Redraws the page, so that a choice which was tapped and then cancelled springs back.
    update({});
  }
  const [title, cost, action] = QUESTIONS[pending.kind];
  return (
    <Confirm title={t(title)} action={t(action)} onConfirm={pending.act} onClose={close}>
      {t(cost)}
    </Confirm>
  );
}
