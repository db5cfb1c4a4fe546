/** Starting a match. Nobody's one attempt at the Daily is spent until they have agreed. */

import type { TableView } from "../../protocol/screen.ts";
import { ask } from "../../ui/asking.ts";
import { t } from "../../words/catalogue.ts";

export const isUndecided = ({ seats, seat }: TableView) => seat !== null && seats[seat].undecided;

export const spendsAttempt = ({ day, practice }: TableView) => day !== null && !practice;

export const startNeedsAsking = (table: TableView) =>
  spendsAttempt(table) ? table.seat !== null : table.seats.some(({ away }) => away);

/** Whose answers the lobby is waiting for, as a sentence. The leader gives theirs by starting. */
export function awaitedAnswers({ seats, seat: mine, leader }: TableView): string {
  const names = seats
    .filter(({ player, undecided }, seat) => undecided && seat !== mine && player !== leader)
    .map(({ name }) => name);
  return names.length ? t("lobby-undecided", { names }) : "";
}

export async function start(table: TableView): Promise<void> {
  if (isUndecided(table) && !await ask("agree", { day: table.day! })) return;
  ask("start");
}
