/** A match's result: how the reader did, and what to do next. The rest is folded away. */

import { useState } from "preact/hooks";
import { ask, asking, request, useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { goTo, takeDetour } from "../../ui/route.ts";
import { Sheet } from "../../ui/Sheet.tsx";
import { t } from "../../words/catalogue.ts";
import { figure, ordinal, percent } from "../../words/figures.ts";
import { Claim } from "./Claim.tsx";
import { countsAsDaily, isCheered, isUnscored, type Match, outcome, takeBacksAt } from "./match.ts";
import { Changes, NextMatch } from "./NextMatch.tsx";
import { Panel } from "./Panel.tsx";
import { ranked, Rounds, Standings } from "./Scores.tsx";

/** The reader's place and score or, for anyone whose result it is not, who won. */
function headline(match: Match): { title: string; detail?: string } {
  const { table, play, names } = match;
  const sides = ranked(match);
  const own = sides.find(({ seats }) => seats.includes(names.me!));
  if (!own || table.abandoned) return { title: outcome(match) };
  const score = table.percents.length
    ? percent(own.merit)
    : t("result-points", { count: Math.abs(own.total), points: figure(own.total) });
  if (own.won || !play?.view.winners.length) return { title: outcome(match), detail: score };
  const title = t("result-place", { place: ordinal(own.place), count: sides.length });
  return { title, detail: `${score} · ${outcome(match)}` };
}

/** Why the headline is not what the reader may expect. */
function reason({ table, names, me }: Match): string | false {
  if (table.abandoned) return table.seat !== null && countsAsDaily(table) && t("result-spent");
  if (isUnscored(table)) return t("result-unscored");
  if (me.player === null || me.big_screen) return false;
  const counted = table.counts_for.indexOf(me.player);
  const seat = counted < 0 ? table.seat : counted;
  if (seat === null || seat === names.me) return false;
  return t(counted < 0 ? "result-not-yours" : "result-loss-yours");
}

/** A place is among those who faced the same bots, which an upgrade can change. */
function DailyRank({ match: { table, me } }: { match: Match }) {
  const { game, day, match } = table;
  const { value: board } = useAnswer(() => request("get_daily", { game, day }), [match]);
  if (!board) return null;
  const own = [...board.ranked, ...board.shared, ...board.helped]
    .find((row) => row.match === match && row.player === me.player);
  if (!own) return null;
  const count = board.ranked.filter(({ bots }) => bots === own.bots).length;
  return (
    <p class="daily-rank">
      {own.rank ? t("result-rank", { rank: own.rank, count }) : t("result-unranked")}
    </p>
  );
}

const NEAREST = { block: "nearest" } as const;
const PIECES = [...Array(36).keys()];

function More({ match }: { match: Match }) {
  const { table, names, leads, parts } = match;
  const [showsPar, showPar] = useState(false);
  const scored = !table.abandoned && !isUnscored(table);
  return (
    <details
      class="fold more"
      onToggle={(event) => event.currentTarget.scrollIntoView(NEAREST)}
    >
      <summary>{t("result-more")}</summary>
      <div class="stack">
        <div class="button-row">
          {leads && !table.fixed && (
            <Button onClick={parts.chooseAnotherGame}>{t("result-another")}</Button>
          )}
          {scored && table.match !== null && (
            <Button onClick={() => showPar(true)}>{t("result-see-par")}</Button>
          )}
          {table.day !== null && match.me.player !== null && (
            <Button onClick={() => takeDetour("daily", table.game, table.day!, "board")}>
              {t("daily-board")}
            </Button>
          )}
        </div>
        {scored && table.duplicate && <p class="note">{t("result-by-percent")}</p>}
        {!table.fixed && table.day === null && <parts.Tonight game={table.game} />}
        <Rounds match={match} />
      </div>
      {showsPar && (
        <Sheet title={t("common-par")} onClose={() => showPar(false)}>
          <parts.Par match={table.match!} seat={names.me ?? 0} />
        </Sheet>
      )}
    </details>
  );
}

function Actions({ match }: { match: Match }) {
  const { table, play, game, night, me, parts } = match;
  const played = table.fixed
    ? !table.abandoned && !isUnscored(table)
    : play && game.points(play.view).length > 0;
  function backToNight() {
    goTo();
    ask("leave");
  }
  return (
    <>
      {night && <parts.WhatNext night={night} me={me.player} />}
      {night && <Button look="primary" onClick={backToNight}>{t("result-to-night")}</Button>}
      {!table.fixed && <NextMatch match={match} />}
      {played && table.match !== null && me.player !== null && (
        <Button onClick={() => takeDetour("replay", table.match!, "review")}>
          {t("replay-review")}
        </Button>
      )}
      {!night && <Button onClick={asking("leave")}>{t("common-leave")}</Button>}
    </>
  );
}

export default function Result({ match }: { match: Match }) {
  const { table, me, parts } = match;
  const why = reason(match);
  const cheered = isCheered(match);
  const count = takeBacksAt(table);
  return (
    <>
      <Panel
        {...headline(match)}
        icon={cheered ? "trophy" : "flag"}
        shield={<parts.Shield match={table.match} />}
        footer={me.big_screen ? <Changes match={match} /> : <Actions match={match} />}
      >
        {why && <p class="note">{why}</p>}
        {countsAsDaily(table) && !table.abandoned && !me.big_screen && <DailyRank match={match} />}
        {!table.abandoned && <Claim match={match} />}
        <Standings match={match} />
        {count > 0 && <p class="note">{t("result-take-backs", { count })}</p>}
        {!me.big_screen && <More match={match} />}
      </Panel>
      {cheered && (
        <div class="confetti">
          {PIECES.map((n) => <i key={n} style={{ "--n": n, "--late": n * 7 % 13 }} />)}
        </div>
      )}
    </>
  );
}
