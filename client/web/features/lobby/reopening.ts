/** "Another game" goes back to the lobby, which then opens at the choice of game. */

import { ask } from "../../ui/asking.ts";

let choosing = false;

export async function chooseAnotherGame(): Promise<void> {
  choosing = true;
  if (!await ask("reopen")) choosing = false;
}

/** True once, for the lobby that follows. */
export function cameToChoose(): boolean {
  const came = choosing;
  choosing = false;
  return came;
}
