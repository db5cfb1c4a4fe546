/** The table of people. */

import { useStore } from "../../net/store.ts";
import type { Placing, Standings } from "../../protocol/replies.ts";
import type { NightStanding } from "../../protocol/screen.ts";
import { Podium } from "../../ui/Figures.tsx";
import { linkTo } from "../../ui/route.ts";
import { t } from "../../words/catalogue.ts";
import { percent } from "../../words/figures.ts";

export const ratingOf = ({ rating, provisional }: Placing) => `${rating}${provisional ? "?" : ""}`;
export const roundPercent = (share: number) => percent(Math.round(share));

/** A night's own standings, for a big screen. */
export function NightPlacings({ rows }: { rows: readonly NightStanding[] }) {
  return (
    <table class="score-table placings" aria-label={t("common-people")}>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player}>
            <td>
              <Podium place={row.place} />
            </td>
            <th scope="row">
              <bdi class="name">{row.name}</bdi>
            </th>
            <td>{percent(row.percent)}</td>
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
    <table class="score-table placings" aria-label={t("common-people")}>
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t("common-place")}</span>
          </th>
          <th scope="col">{t("past-player")}</th>
          <th scope="col">{t("standings-wins")}</th>
          <th scope="col">{t("common-score")}</th>
          <th scope="col">{t("standings-rating")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.slice(0, most).map((row) => (
          <tr key={row.player} class={row.player === me.player && !me.big_screen ? "mine" : ""}>
            <td>
              <Podium place={row.place} />
            </td>
            <th scope="row">
              <a href={me.big_screen ? undefined : linkTo("person", game, row.player)}>
                <bdi class="name">{row.name}</bdi>
                {row.nights_won > 0 && !me.big_screen && (
                  <small>{t("standings-nights", { count: row.nights_won })}</small>
                )}
              </a>
            </th>
            <td>{t("standings-of", row)}</td>
            <td>{roundPercent(row.mean_score)}</td>
            <td class={row.provisional ? "muted" : ""}>{ratingOf(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
