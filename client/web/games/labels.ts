/** What games, modes and rules are called. */

import { lookUp } from "../words/catalogue.ts";
import { gameTitle, levelName } from "../words/labels.ts";
import { games } from "./index.ts";

export const gameChoices = () => Object.keys(games).map((game) => [game, gameTitle(game)] as const);

export const levelChoices = (levels: readonly string[]) =>
  levels.map((level) => [level, levelName(level)] as const);

/** A preset's key is its stored name in snake case, as in engine/options.py. */
export const presetKey = (name: string) => name.toLowerCase().replace(/[ -]/g, "_");

/** A preset's name is translated. That of saved rules is as it was typed. */
export const rulesName = (game: string, name: string) =>
  lookUp(`preset-${game}`, { key: presetKey(name), name });

export const modeLabel = (game: string, mode: string) => lookUp(`mode-${mode}`, { game });

/** What a table, a match or a record calls its rules. */
export function rulesLabel(of: { game: string; mode: string; rules_name: string | null }): string {
  return of.rules_name ? rulesName(of.game, of.rules_name) : modeLabel(of.game, of.mode);
}
