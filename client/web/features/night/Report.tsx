/** One night's standings, and each table of each of its sittings. */

import { request, useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { NightSummary, PlayedSitting, PlayedTable } from "../../protocol/replies.ts";
import { Page } from "../../ui/Page.tsx";
import { goTo, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameInfo } from "../../net/offered.ts";
import { capital, counted } from "../../words/english.ts";
import { nightTitle } from "./words.ts";
import { Ranking } from "./Ranking.tsx";
import { Section } from "./Section.tsx";
import { Sides } from "./Sides.tsx";
import { aboutPlan, tableName, whoWon } from "./words.ts";

const DAY = new Intl.DateTimeFormat([], { dateStyle: "medium" });
const UNFINISHED: Record<string, string> = { running: "Still playing", abandoned: "Ended early" };

export const outcomeOf = ({ finished, winners }: NightSummary) =>
  finished ? whoWon(winners) : "Still going on";

export const aboutSummary = ({ started, people, sittings }: NightSummary) =>
  `${DAY.format(started)} · ${counted(people, "player")} · ${counted(sittings, "sitting")}`;

/** It is asked for again as a night that is on moves along. */
export function useReport(night: number) {
  const live = useStore().screen!.night;
  const news = live?.id === night && [live.stage, live.sitting, live.open_rounds].join();
  return useAnswer(() => request("get_night", { night }), [news]);
}

function Played({ table, sides }: { table: PlayedTable; sides: readonly number[] }) {
  const { match, status, players, totals, percents } = table;
  return (
    <div class="night-table" role="group" aria-label={tableName(table)}>
      <header>
        <h3>{tableName(table)}</h3>
        <small class="muted">{UNFINISHED[status]}</small>
        {status === "finished" && totals.length > 0 && (
          <a class="in-text" href={linkTo("replay", match)}>Replay</a>
        )}
      </header>
      <Sides seats={players} sides={sides} totals={totals} percents={percents} />
    </div>
  );
}

function Sitting({ night, sitting }: { night: NightSummary; sitting: PlayedSitting }) {
  const { number, sides, tables, par, deals } = sitting;
  const word = gameInfo(night.plan.game).round_word;
  return (
    <Section title={`Sitting ${number}`}>
      <div class="panel rows">
        {night.plan.duplicate && deals > 0 && (
          <nav class="button-row night-note" aria-label={`The deals of sitting ${number}`}>
            {Array.from(
              { length: deals },
              (_, index) => (
                <a key={index} class="button" href={linkTo("nights", night.id, number, index + 1)}>
                  {deals > 1 ? capital(word) : `Compare ${word}`} {index + 1}
                </a>
              ),
            )}
          </nav>
        )}
        {[...tables, ...par ? [par] : []].map((table) => (
          <Played key={table.match} table={table} sides={sides} />
        ))}
      </div>
    </Section>
  );
}

export function Report({ night }: { night: number }) {
  const { value, error } = useReport(night);
  const isShown = useStore().screen!.night?.id === night;
  // The night's own page has the standings already.
  const ranking = value && <Ranking title="Standings" standings={value.standings} night={night} />;
  return (
    <Page
      title={value ? nightTitle(value.summary.plan) : "Card night"}
      back={isShown ? ["Back to the night", () => goTo()] : ["Past nights", () => goTo("nights")]}
    >
      {value
        ? (
          <>
            <div class="panel night-headline">
              <small class="muted">{aboutSummary(value.summary)}</small>
              <h2>{outcomeOf(value.summary)}</h2>
              <small class="muted">{aboutPlan(value.summary.plan)}</small>
            </div>
            {!isShown && ranking}
            {value.sittings.map((sitting) => (
              <Sitting key={sitting.number} night={value.summary} sitting={sitting} />
            ))}
            {isShown && ranking}
          </>
        )
        : <Waiting error={error} />}
    </Page>
  );
}
