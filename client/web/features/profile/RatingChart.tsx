/** A person's rating after each match, inside a band of doubt, against the bots' fixed ratings. */

import type { Profile } from "../../protocol/replies.ts";
import { capital } from "../../words/english.ts";
import { shortDate } from "./spans.ts";

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 272, 10, 150];
const LABEL_HEIGHT = 11;

export function RatingChart({ profile: { ratings, anchors } }: { profile: Profile }) {
  const [first, last] = [ratings[0], ratings.at(-1)!];
  const levels = Object.entries(anchors).sort(([, a], [, b]) => a - b);
  const span = [
    ...levels.map(([, rating]) => rating),
    ...ratings.flatMap(({ rating, doubt }) => [rating - doubt, rating + doubt]),
  ];
  const [low, high] = [Math.min(...span), Math.max(...span)];
  const y = (rating: number) => BOTTOM - (BOTTOM - TOP) * (rating - low) / (high - low);
  // One match alone is drawn as a level line.
  const points = ratings.length > 1 ? ratings : [first, { ...first, matches: 2 }];
  const x = (matches: number) =>
    LEFT + (RIGHT - LEFT) * (matches - 1) / (points.at(-1)!.matches - 1);
  const line = (doubts: number) =>
    points.map(({ matches, rating, doubt }) => `${x(matches)},${y(rating + doubts * doubt)}`);
  let labelled = Infinity;
  const label = `Rating from ${first.rating} after the first match to ${last.rating} now`;
  return (
    <figure class="chart rating-chart series-0">
      <svg viewBox="0 0 320 170" role="img" aria-label={label}>
        <polygon points={[...line(1), ...line(-1).reverse()].join(" ")} />
        {levels.map(([level, rating]) => {
          labelled = Math.min(y(rating) + 4, labelled - LABEL_HEIGHT);
          return (
            <g key={level}>
              <line x1={LEFT} x2={RIGHT} y1={y(rating)} y2={y(rating)} />
              <text x={LEFT - 5} y={labelled} text-anchor="end">{rating}</text>
              <text x={RIGHT + 8} y={labelled}>{capital(level)}</text>
            </g>
          );
        })}
        <polyline points={line(0).join(" ")} />
        <circle cx={RIGHT} cy={y(last.rating)} r="4" />
        <text x={LEFT} y={BOTTOM + 17}>{shortDate(first.at)}</text>
        <text x={RIGHT} y={BOTTOM + 17} text-anchor="end">{shortDate(last.at)}</text>
      </svg>
      <figcaption class="muted standings-key">
        The rating after each match, beside the bots'. The band shows how unsure it is.
      </figcaption>
    </figure>
  );
}
