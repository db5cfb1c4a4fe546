/** The totals over a match, one line for each side. */

import type { Replay } from "../../protocol/replies.ts";
import { NameList } from "../../games/labels.tsx";
import { figure, percent } from "../../words/figures.ts";

const [LEFT, RIGHT, TOP, BOTTOM] = [38, 308, 10, 150];
const MOST_LABELS = 10;

/** Round figures that span the values, for the scale. */
function gridLines(values: number[]): number[] {
  const [low, high] = [Math.min(0, ...values), Math.max(4, ...values)];
  const power = 10 ** Math.floor(Math.log10((high - low) / 4));
  const gap = [1, 2, 5, 10].map((times) => times * power).find((gap) => (high - low) / gap <= 5)!;
  const first = Math.floor(low / gap);
  return Array.from({ length: Math.ceil(high / gap) - first + 1 }, (_, n) => (first + n) * gap);
}

export function ScoreChart({ replay }: { replay: Replay }) {
  const { totals, percents, sides, players, round } = replay;
  if (!totals.length) return <p class="muted">No round of this match was scored.</p>;
  const lines = totals[0].map((_, side) => [0, ...totals.map((after) => after[side])]);
  const grid = gridLines(lines.flat());
  const x = (rounds: number) => LEFT + (RIGHT - LEFT) * rounds / totals.length;
  const y = (total: number) =>
    BOTTOM - (BOTTOM - TOP) * (total - grid[0]) / (grid.at(-1)! - grid[0]);
  const labelEvery = Math.ceil(totals.length / MOST_LABELS);
  return (
    <figure class="chart">
      <svg viewBox="0 0 320 170" role="img" aria-label="The score after each round">
        {round <= totals.length && (
          <rect x={x(round - 1)} y={TOP} width={x(1) - x(0)} height={BOTTOM - TOP} />
        )}
        {grid.map((total) => (
          <g key={total}>
            <line x1={LEFT} x2={RIGHT} y1={y(total)} y2={y(total)} />
            <text x={LEFT - 6} y={y(total) + 4} text-anchor="end">{figure(total)}</text>
          </g>
        ))}
        {totals.map((_, n) =>
          (n + 1) % labelEvery === 0 && (
            <text x={x(n + 1)} y={BOTTOM + 16} text-anchor="middle">{n + 1}</text>
          )
        )}
        {lines.map((line, side) => (
          <g key={side} class={`series-${side}`}>
            <polyline points={line.map((total, n) => `${x(n)},${y(total)}`).join(" ")} />
            <circle cx={RIGHT} cy={y(line.at(-1)!)} r="4" />
          </g>
        ))}
      </svg>
      <figcaption>
        {lines.map((line, side) => (
          <p key={side} class={`series-${side}`}>
            <span>
              <NameList
                names={players.filter((_, seat) => sides[seat] === side).map(({ name }) => name)}
                between=" & "
              />
              <span class="sr-only">: {line.slice(1).join(", ")}. In all</span>
            </span>
            <b>{figure(line.at(-1)!)}{side in percents && ` · ${percent(percents[side])}`}</b>
          </p>
        ))}
        {percents.length > 0 && <small class="muted">In duplicate, the percentage wins.</small>}
      </figcaption>
    </figure>
  );
}
