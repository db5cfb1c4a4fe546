/** Lines against a scale. Only the lines are SVG, so the labels follow the reader's text size. */

import type { ComponentChildren } from "preact";

/** `across` runs from 0 to 1. */
export type Point = readonly [across: number, value: number];

interface Props {
  label: string;
  /** Lowest first. */
  scale: (readonly [value: number, text: string])[];
  lines: Point[][];
  /** The outline of an area behind the lines. */
  shade: Point[];
  ends: [string, string];
  children: ComponentChildren;
}

/** Each line's hue is a golden angle on from the last, which keeps neighbours far apart. */
export const colourOf = (line: number) => ({ "--series": `hsl(${205 + 137.5 * line} 65% 46%)` });

/** As a percentage of the chart's. */
const LABEL_HEIGHT = 10;

export function Chart({ label, scale, lines, shade, ends, children }: Props) {
  const values = [...scale.map(([value]) => value), ...[shade, ...lines].flat().map(([, v]) => v)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const y = (value: number) => 100 * (high - value) / (high - low);
  const joined = (points: Point[]) => points.map(([x, value]) => [100 * x, y(value)]).join(" ");
  let top = Infinity;
  return (
    <figure class="chart">
      {scale.map(([value, text]) => {
        top = Math.min(y(value), top - LABEL_HEIGHT);
        return <small key={text} style={{ "--top": top }}>{text}</small>;
      })}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
        <polygon points={joined(shade)} />
        {scale.map(([value]) => <line key={value} x2="100" y1={y(value)} y2={y(value)} />)}
        {lines.map((line, n) => (
          <g key={n} style={colourOf(n)}>
            <polyline points={joined(line)} />
            <path d={`M${joined(line.slice(-1))}h0`} />
          </g>
        ))}
      </svg>
      <footer>{ends.map((end, n) => <span key={n}>{end}</span>)}</footer>
      <figcaption>{children}</figcaption>
    </figure>
  );
}
