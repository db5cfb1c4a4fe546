/** The totals over a match, one line for each side. */

import type { Replay } from "../../protocol/replies.ts";
import { Chart, colourOf } from "../../ui/Chart.tsx";
import { listed, t } from "../../words/catalogue.ts";
import { figure, percent } from "../../words/figures.ts";
import { roundName } from "../../words/labels.ts";
import { sitterName } from "../../words/names.ts";

/** Round figures that span the values, for the scale. */
function gridLines(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(4, ...values)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const gap = [1, 2, 5, 10].map((times) => times * power).find((gap) => (high - low) / gap <= 5)!;
  const first = Math.floor(low / gap);
  return Array.from({ length: Math.ceil(high / gap) - first + 1 }, (_, n) => (first + n) * gap);
}

export function ScoreChart({ replay }: { replay: Replay }) {
  const { game, totals, percents, sides, players, round } = replay;
  if (!totals.length) return <p class="muted">{t("replay-unscored")}</p>;
  const lines = totals[0].map((_, side) => totals.map((after) => after[side]));
  const grid = gridLines(lines.flat());
  const [from, to] = [round - 1, round].map((rounds) => Math.min(1, rounds / totals.length));
  const [low, high] = [grid[0], grid.at(-1)!];
  return (
    <Chart
      label={t("replay-chart")}
      scale={grid.map((total) => [total, figure(total)])}
      lines={lines.map((line) => [0, ...line].map((total, n) => [n / totals.length, total]))}
      shade={[[from, low], [from, high], [to, high], [to, low]]}
      ends={[t("replay-start"), roundName(game, totals.length)]}
    >
      {lines.map((line, side) => (
        <p key={side} class="legend" style={colourOf(side)}>
          <span>
            {listed(players.filter((_, seat) => sides[seat] === side).map(sitterName))}
            <span class="sr-only">{t("replay-totals", { totals: line })}</span>
          </span>
          <b>{figure(line.at(-1)!)}{side in percents && ` · ${percent(percents[side])}`}</b>
        </p>
      ))}
      {percents.length > 0 && <small class="muted">{t("replay-duplicate")}</small>}
    </Chart>
  );
}
