/** A night in words, for phones and the big screen alike. */

import type { NightPlan, NightView, Sitter, TableProgress } from "../../protocol/screen.ts";
import { unusualOptions } from "../../games/options.ts";
import { gameInfo } from "../../net/offered.ts";
import { capital, counted } from "../../words/english.ts";
import { isolated, listed, t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";

export const nightTitle = ({ game }: { game: string }) =>
  t("night-title", { game: gameTitle(game) });

/** More than this are counted, not listed. */
const FEW = 4;
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd" };

export const ordinal = (place: number) => `${place}${ENDINGS[ORDINALS.select(place)] ?? "th"}`;
export const namesOf = (people: readonly { name: string }[]) =>
  listed(people.map(({ name }) => isolated(name)));

export function duration(minutes: number): string {
  const [hours, rest] = [Math.floor(minutes / 60), minutes % 60];
  return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(" ");
}

export const parPlayers = (level: string) => `${capital(level)}s`;

export function aboutPar(level: string): string {
  const why = level === "master" ? "" : ", as this host has no Master";
  return `Par is played by ${parPlayers(level)}${why}.`;
}

export function aboutPlan({ game, format, duplicate, rounds, rules_name, options }: NightPlan) {
  return [
    capital(format),
    duplicate && "Duplicate",
    `${counted(rounds, gameInfo(game).round_word)} a sitting`,
    ...rules_name
      ? [isolated(rules_name)]
      : unusualOptions(gameInfo(game), "house", options, ({ key }) => key !== "rounds"),
  ].filter(Boolean).join(" · ");
}

export function howFar({ stage, sitting, sittings, minutes_left }: NightView): string {
  if (stage === "finished") return `After ${counted(sitting, "sitting")}`;
  const time = `about ${duration(minutes_left)}`;
  if (stage === "gathering") return `${counted(sittings, "sitting")} · ${time}`;
  return `Sitting ${sitting} of ${sittings} · ${time} to go`;
}

export function whoWon(winners: readonly string[]): string {
  if (!winners.length) return "The night has no winner";
  if (winners.length > FEW) return `${winners.length} people share first place`;
  return `${listed(winners.map(isolated))} ${winners.length > 1 ? "win" : "wins"} the night`;
}

/** What the night is waiting for. */
export function awaited(night: NightView): string {
  const { stage, organiser, wait_for, people, progress, par } = night;
  const who = organiser ? isolated(organiser.name) : "an organiser";
  if (stage === "gathering") {
    return wait_for
      ? `It begins with ${wait_for} signed in`
      : `Waiting for ${who} to make the draw`;
  }
  if (stage === "drawing") {
    const anyone = people.some(({ sitting_out }) => !sitting_out);
    return anyone ? "Making the draw" : "Waiting for someone to seat";
  }
  if (stage === "drawn") return wait_for ? "It starts in a moment" : `Waiting for ${who} to start`;
  if (stage === "shuffling") return "Shuffling";
  const playing = progress.flatMap(({ status }, at) => status === "running" ? `${at + 1}` : []);
  if (!playing.length) return par?.status === "running" ? "Par is still playing" : "One moment";
  if (playing.length === 1) return `Table ${playing[0]} is still playing`;
  return `${
    playing.length > FEW ? `${playing.length} tables` : `Tables ${listed(playing)}`
  } are still playing`;
}

export function tableState({ status, rounds, paused }: TableProgress, plan: NightPlan): string {
  if (status !== "running") return status === "finished" ? "Finished" : "Ended early";
  const round = Math.min(rounds + 1, plan.rounds);
  return paused
    ? "Paused"
    : `${capital(gameInfo(plan.game).round_word)} ${round} of ${plan.rounds}`;
}

/** By side, those who play for it. */
export function bySide<T>(seats: readonly T[], sides: readonly number[]): T[][] {
  return [...new Set(sides)].map((side) => seats.filter((_, seat) => sides[seat] === side));
}

/** Such as "Ana, Bo and 2 bots". */
export function company(sitters: readonly Sitter[]): string {
  const people = sitters.filter(({ player }) => player).map(({ name }) => isolated(name));
  const bots = sitters.length - people.length;
  return listed(bots ? [...people, bots > 1 ? `${bots} bots` : "a bot"] : people);
}

/** Of a table that has been played, which may be par. */
export function tableName(
  { number, players }: { number: number | null; players: readonly Sitter[] },
) {
  return number ? `Table ${number}` : `Par: ${parPlayers(players[0].level!)}`;
}
