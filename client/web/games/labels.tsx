/** Names and labels that several screens share. */

import { gameInfo, hostGames, hostLevels } from "../net/offered.ts";
import type { Option, Options } from "../protocol/screen.ts";
import { levelName } from "../words/labels.ts";
import { chosen } from "./options.ts";

export const levels = () => hostLevels().map((level) => [level, levelName(level)] as const);

export function NameList(
  { names, between = ", " }: { names: readonly string[]; between?: string },
) {
  return (
    <>
      {names.map((name, index) => (
        <>
          {index > 0 && between}
          <bdi>{name}</bdi>
        </>
      ))}
    </>
  );
}

export const gameChoices = () => hostGames().map(({ name, title }) => [name, title] as const);

export function modeLabel(game: string, mode: string): string {
  return gameInfo(game).modes.find(({ key }) => key === mode)?.label ?? mode;
}

/** What a table, a match or a record calls its rules. A name is kept apart from the text around. */
export function rulesLabel(of: { game: string; mode: string; rules_name: string | null }): string {
  return of.rules_name ? `\u2068${of.rules_name}\u2069` : modeLabel(of.game, of.mode);
}

/** A few words for each option that matters, and is not as the mode has it. */
export function unusualOptions(
  game: string,
  mode: string,
  values: Options,
  wanted = (_: Option) => true,
): string[] {
  const { options, modes } = gameInfo(game);
  const free = modes.find(({ key }) => key === mode)?.free ?? [];
  const unusual = chosen(options, values);
  return options
    .filter((option) => free.includes(option.key) && option.key in unusual && wanted(option))
    .map(({ key, label, choices }) => {
      const value = values[key];
      return choices.find(({ word }) => word === value)?.label ??
        (value === true ? label : `${label}: ${value === false ? "off" : value}`);
    });
}
