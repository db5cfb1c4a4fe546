import { figure } from "../words/figures.ts";

type Labelled = readonly [label: string, value: number | string];

/** Numbers with their labels: a few large ones or, as `counts`, many small ones. */
export function Figures({ of, kind = "figures" }: { of: Labelled[]; kind?: "figures" | "counts" }) {
  return (
    <dl class={kind}>
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === "number" ? figure(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The first three places are medals. */
export const Podium = ({ place }: { place: number }) => (
  <span class={`podium podium-${place}`}>{place}</span>
);
