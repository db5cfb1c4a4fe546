/** Names and labels that several screens share. */

import { current } from "../net/index.ts";
import type { GameInfo, Level, Options } from "../protocol/screen.ts";
import { capital } from "../words.ts";
import { isIgnoredAmong, withoutDefaults } from "./options.ts";

const OWN_LEVELS: readonly Level[] = ["casual", "steady", "sharp", "master"];

/** Ours, and then the outside bots that this host offers. */
export const levels = () =>
  [...OWN_LEVELS, ...current().screen!.host!.outside_bots]
    .map((level) => [level, capital(level)] as const);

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

const hostGames = () => current().screen!.host!.games;

export const noMaster = () => current().screen?.host?.no_master;

export const gameChoices = () => hostGames().map(({ name, title }) => [name, title] as const);

export function gameInfo(name: string | undefined): GameInfo {
  return hostGames().find((game) => game.name === name) ?? hostGames()[0];
}

export function modeLabel(game: string, mode: string): string {
  return gameInfo(game).modes.find(({ key }) => key === mode)?.label ?? mode;
}

/** A few words for each option that matters, and is not as the mode has it. */
export function unusualOptions(game: string, mode: string, values: Options): string[] {
  const { options, modes } = gameInfo(game);
  const free = modes.find(({ key }) => key === mode)?.free ?? [];
  const chosen = withoutDefaults(options, values);
  return options
    .filter(({ key }) => free.includes(key) && key in chosen)
    .filter((option) => !isIgnoredAmong(option, values))
    .map(({ key, label }) => {
      const value = values[key];
      return value === true ? label : `${label}: ${value === false ? "off" : value}`;
    });
}

/** A `YYYY-MM-DD` date in the reader's own style. */
export function dayLabel(day: string): string {
  const style = { weekday: "short", day: "numeric", month: "short", year: "numeric" } as const;
  return new Date(day).toLocaleDateString([], { ...style, timeZone: "UTC" });
}

export const clockTime = (time: number) =>
  new Date(time).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
