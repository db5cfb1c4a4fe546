/** A night in words, for phones and the big screen alike. */

import { rulesName } from "../../games/labels.ts";
import { unusualOptions } from "../../games/options.ts";
import { gameInfo } from "../../net/offered.ts";
import type { NightPlan, NightView, Sitter, TableProgress } from "../../protocol/screen.ts";
import { t } from "../../words/catalogue.ts";
import { dotted, gameTitle } from "../../words/labels.ts";

/** More than this are counted, not listed. */
const FEW = 4;

export const nightTitle = ({ game }: { game: string }) =>
  t("night-title", { game: gameTitle(game) });
export const namesOf = (people: readonly { name: string }[]) => people.map(({ name }) => name);
export const duration = (all: number) => ({ hours: Math.floor(all / 60), minutes: all % 60 });
export function aboutPlan({ game, format, duplicate, rounds, rules_name, options }: NightPlan) {
  return dotted(
    t(`night-format-${format}`),
    duplicate && t("night-duplicate"),
    t("night-rounds-each", { game, count: rounds }),
    ...rules_name
      ? [rulesName(game, rules_name)]
      : unusualOptions(gameInfo(game), "house", options, ({ key }) => key !== "rounds"),
  );
}

export function howFar({ stage, sitting, sittings, minutes_left }: NightView): string {
  if (stage === "finished") return t("night-after", { count: sitting });
  const time = duration(minutes_left);
  return stage === "gathering"
    ? dotted(t("night-sitting-count", { count: sittings }), t("night-length", time))
    : dotted(t("night-sitting-of", { sitting, sittings }), t("night-to-go", time));
}

export function whoWon(names: readonly string[]): string {
  const count = names.length;
  return count > FEW ? t("night-many-won", { count }) : t("night-won", { count, names });
}

/** What the night is waiting for. */
export function awaited({ stage, organiser, wait_for, people, progress, par }: NightView): string {
  if (stage === "gathering" || stage === "drawn") {
    const isFirst = stage === "gathering";
    if (wait_for) {
      return isFirst ? t("night-begins-with", { count: wait_for }) : t("night-starting");
    }
    if (!organiser) return t("night-awaits-organiser");
    return t(isFirst ? "night-awaits-draw" : "night-awaits-start", { name: organiser.name });
  }
  if (stage === "drawing") {
    return t(people.every((one) => one.sitting_out) ? "night-awaits-people" : "night-drawing");
  }
  if (stage === "shuffling") return t("table-shuffling");
  const tables = progress.flatMap(({ status }, at) => status === "running" ? at + 1 : []);
  const count = tables.length;
  if (!count) return t(par?.status === "running" ? "night-par-playing" : "night-moment");
  if (count > FEW) return t("night-many-playing", { count });
  return t("night-tables-playing", { count, tables });
}

export function tableState(state: TableProgress, { game, rounds }: NightPlan): string {
  if (state.status !== "running") return t(`night-table-${state.status}`);
  if (state.paused) return t("night-paused");
  return t("night-round-of", { game, round: Math.min(state.rounds + 1, rounds), rounds });
}

/** Of a table that has been played, which may be par. */
export function tableName(table: { number: number | null; players: readonly Sitter[] }): string {
  return table.number
    ? t("night-table", { table: table.number })
    : t("night-par-table", { level: table.players[0].level });
}
