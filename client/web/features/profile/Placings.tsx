/** The table of people. */

import { ScoreTable } from "../../games/ScoreTable.tsx";
import { useStore } from "../../net/store.ts";
import type { Placing, Standings } from "../../protocol/replies.ts";
import type { NightStanding } from "../../protocol/screen.ts";
import { linkTo } from "../../ui/route.ts";
import { t } from "../../words/catalogue.ts";
import { percent } from "../../words/figures.ts";

export const ratingOf = ({ rating, provisional }: Placing) => `${rating}${provisional ? "?" : ""}`;
export const roundPercent = (share: number) => percent(Math.round(share));

/** A night's own standings, for a big screen. */
export function NightPlacings({ rows }: { rows: readonly NightStanding[] }) {
  const lines = rows.map((row) => ({
    place: row.place,
    name: <bdi class="name">{row.name}</bdi>,
    cells: [percent(row.percent)],
  }));
  return <ScoreTable kind="placings" label={t("common-people")} lines={lines} />;
}

/** On a phone each name leads to that person's page. A big screen has room for only `most`. */
export function Placings({ of: { game, rows }, most }: { of: Standings; most?: number }) {
  const { me } = useStore().screen!;
  const heads = [t("past-player"), t("standings-wins"), t("common-score"), t("standings-rating")];
  const lines = rows.slice(0, most).map((row) => ({
    place: row.place,
    name: (
      <a href={me.big_screen ? undefined : linkTo("person", game, row.player)}>
        <bdi class="name">{row.name}</bdi>
        {row.nights_won > 0 && !me.big_screen && (
          <small>{t("standings-nights", { count: row.nights_won })}</small>
        )}
      </a>
    ),
    cells: [
      t("standings-of", row),
      roundPercent(row.mean_score),
      <span key="rating" class={row.provisional ? "muted" : ""}>{ratingOf(row)}</span>,
    ],
    mine: row.player === me.player && !me.big_screen,
  }));
  return <ScoreTable kind="placings" label={t("common-people")} heads={heads} lines={lines} />;
}
