/**
 * Asking first, before anything spends a player's one attempt at the Daily or unranks it.
 *
 * Whoever is seated at a Daily is asked in the lobby, and its leader as they start it. The ways
 * of leaving a match say what they cost themselves.
 */

import { useEffect, useState } from "preact/hooks";
import { current, update, useStore } from "../../net/store.ts";
import { attempt, request } from "../../ui/asking.ts";
import type { Kind } from "../../protocol/kinds.ts";
import type { TableView } from "../../protocol/screen.ts";
import { Prompt } from "../../ui/Prompt.tsx";
import { Confirm } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/toasts.tsx";
import { isolated, type Label, listed, t } from "../../words/catalogue.ts";

type Question = [title: string, cost: string, action: string];

const UNRANKING: Partial<Record<Kind, [Label, Label, Label]>> = {
  hint: ["table-hint-ask", "table-unranked", "table-hint-yes"],
  stand_in: ["table-bot-ask", "table-unranked", "table-bot-yes"],
  auto_stand_in: ["table-delay-ask", "table-delay-cost", "table-delay-yes"],
};

function spending({ seats }: TableView): Question {
  const ranking = seats.filter(({ player }) => player).length > 1
    ? "With friends at the table, your score is listed but not ranked."
    : "It is ranked if you take no hint and no bot plays for you.";
  const cost = `You get one attempt at today's Daily, and this match would be it. ${ranking}`;
  return ["Use your Daily attempt?", cost, "Use my attempt"];
}

function questionBefore(kind: Kind, table: TableView): Question | undefined {
  if (table.seat === null || table.day === null || table.practice) return;
  if (table.stage === "lobby") return kind === "start" ? spending(table) : undefined;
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

/** The player has been told that starting this table spends their attempt at the date. */
export const agree = (day: string) => request("agree", { day });

/** Whose answers the lobby is waiting for, as a sentence. The leader gives theirs by starting. */
export function awaitedAnswers({ seats, seat: mine, leader }: TableView): string {
  const names = seats
    .filter(({ player, undecided }, seat) => undecided && seat !== mine && player !== leader)
    .map(({ name }) => isolated(name));
  return names.length ? `Waiting for ${listed(names)} to agree to use their Daily attempt. ` : "";
}

export function startTable(table: TableView): void {
  if (awaitedAnswers(table)) return toast(awaitedAnswers(table));
  const start = () => request("start");
  const undecided = table.seat !== null && table.seats[table.seat].undecided;
  askFirst("start", () => attempt(undecided ? agree(table.day!).then(start) : start()));
}

function Undecided({ table }: { table: TableView }) {
  const [title, cost, action] = spending(table);
  return (
    <Prompt label={title}>
      <p>
        <b>{title}</b> {cost}
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => attempt(request("leave"))}>
          Leave
        </button>
        <button type="button" class="button primary" onClick={() => attempt(agree(table.day!))}>
          {action}
        </button>
      </div>
    </Prompt>
  );
}

export function DailyQuestions() {
  const { table, me } = useStore().screen ?? {};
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
  const undecided = table && table.seat !== null && table.seats[table.seat].undecided;
  return undecided && table.leader !== me!.player ? <Undecided table={table} /> : null;
}
