/** What this host offers: its games and its bots. */

import type { GameInfo, Level } from "../protocol/screen.ts";
import { current } from "./store.ts";

const OWN_LEVELS: readonly Level[] = ["casual", "steady", "sharp", "master"];

const host = () => current().screen!.host!;

export const hostGames = () => host().games;

export function gameInfo(name: string | undefined): GameInfo {
  return hostGames().find((game) => game.name === name) ?? hostGames()[0];
}

/** Ours, and then the outside bots. */
export const hostLevels = () => [...OWN_LEVELS, ...host().outside_bots];

export const noMaster = () => current().screen?.host?.no_master;
