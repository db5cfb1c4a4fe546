import type { ComponentChildren } from "preact";
import { Podium } from "../ui/Figures.tsx";
import { t } from "../words/catalogue.ts";

export interface Line {
  /** In a ranking, where every line has one. */
  place?: number;
  name: ComponentChildren;
  cells: ComponentChildren[];
  mine?: boolean;
}

interface Props {
  kind?: string;
  label?: string;
  /** Over the names, and then over each cell. */
  heads?: string[];
  lines: Line[];
}

export function ScoreTable({ kind = "", label, heads, lines }: Props) {
  const isRanking = lines.some(({ place }) => place);
  return (
    <table class={`score-table ${kind} ${isRanking ? "ranking" : ""}`} aria-label={label}>
      {heads && (
        <thead>
          <tr>
            {isRanking && (
              <th scope="col">
                <span class="sr-only">{t("common-place")}</span>
              </th>
            )}
            {heads.map((head, n) => <th key={n} scope="col">{head}</th>)}
          </tr>
        </thead>
      )}
      <tbody>
        {lines.map(({ place, name, cells, mine }, line) => (
          <tr key={line} class={mine ? "mine" : ""}>
            {place && (
              <td>
                <Podium place={place} />
              </td>
            )}
            <th scope="row">{name}</th>
            {cells.map((cell, n) => <td key={n}>{cell}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
