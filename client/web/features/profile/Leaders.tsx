/** For a big screen between matches: a night, tonight, the season and all time, each in turn. */

import type { ComponentChildren } from "preact";
import { useTicks } from "../../ui/timers.ts";
import { t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";
import { NightPlacings, Placings } from "./Placings.tsx";
import { spanTitle, useNightOf, useStandings } from "./spans.ts";

const TURN_MS = 10_000;
const MOST = 10;

const board = (title: string, game: string, table: ComponentChildren) => (
  <section class="leaders" aria-label={t("standings-title")}>
    <h2>
      {title} <small>{gameTitle(game)}</small>
    </h2>
    {table}
  </section>
);

/** With no `game`, it shows the one that was played last. */
export default function Leaders({ game = null }: { game?: string | null }) {
  const turn = useTicks(TURN_MS);
  const tonight = useStandings(game, "tonight", null, turn);
  const spans = [
    tonight,
    useStandings(game, "season", null, turn),
    useStandings(game, "all", null, turn),
  ].flatMap(({ value }) => value?.rows.length ? [value] : [])
    .filter(({ span, season }) => span !== "season" || season !== null);
  const { night, awaited } = useNightOf(tonight.value);
  const boards = spans.map((span) =>
    board(spanTitle(span), span.game, <Placings of={span} most={MOST} />)
  );
  if (night) {
    const rows = night.standings.slice(0, MOST);
    boards.unshift(
      board(t("common-night"), night.summary.plan.game, <NightPlacings rows={rows} />),
    );
  }
  return awaited ? null : boards[turn % boards.length] ?? null;
}
