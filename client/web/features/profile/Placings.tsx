/** The table of players. */

import type { Placing, Standings } from "../../protocol/replies.ts";
import { useStore } from "../../net/store.ts";
import type { NightStanding } from "../../protocol/screen.ts";
import { linkTo } from "../../ui/route.ts";
import { percent } from "../../words/figures.ts";

export const ratingOf = ({ rating, provisional }: Placing) => `${rating}${provisional ? "?" : ""}`;
export const scoreOf = ({ mean_score }: Placing) => `${Math.round(mean_score)}%`;

/** A night's own standings, for a big screen. */
export function NightPlacings({ rows }: { rows: readonly NightStanding[] }) {
  return (
    <table class="score-table placings" aria-label="Players">
      <tbody>
        {rows.map((row) => (
          <tr key={row.player}>
            <td>
              <span class={`podium podium-${row.place}`}>{row.place}</span>
            </td>
            <th scope="row">
              <bdi>{row.name}</bdi>
            </th>
            <td>
              <b>{percent(row.percent)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** On a phone each name leads to that person's page. A big screen has room for only `most`. */
export function Placings({ of: { game, rows }, most }: { of: Standings; most?: number }) {
  const { me } = useStore().screen!;
  return (
    <table class="score-table placings" aria-label="Players">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">Place</span>
          </th>
          <th scope="col">Player</th>
          <th scope="col">Wins</th>
          <th scope="col">Score</th>
          <th scope="col">Rating</th>
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, most).map((row) => {
          const name = <bdi>{row.name}</bdi>;
          return (
            <tr key={row.player} class={row.player === me.player && !me.big_screen ? "mine" : ""}>
              <td>
                <span class={`podium podium-${row.place}`}>{row.place}</span>
              </td>
              <th scope="row">
                {me.big_screen ? name : <a href={linkTo("person", game, row.player)}>{name}</a>}
              </th>
              <td>
                <b>{row.wins}</b> <small>of {row.matches}</small>
              </td>
              <td>{scoreOf(row)}</td>
              <td class={row.provisional ? "provisional" : ""}>{ratingOf(row)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
