/** One game's standings for tonight, a season or all time. */

import { useEffect, useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import { Ranking } from "../night/Ranking.tsx";
import type { Standings } from "../../protocol/replies.ts";
import { Page } from "../../ui/Page.tsx";
import { backTo, HOME, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameChoices } from "../../games/labels.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { Placings } from "./Placings.tsx";
import { isPast, seasonOf, shortDate, SPANS, useNightOf, useStandings } from "./spans.ts";
import { Spreadsheet } from "../../ui/Spreadsheet.tsx";

function NewSeason({ onBegun }: { onBegun: () => void }) {
  const [name, setName] = useState<string | null>(null);
  async function begin(event: Event) {
    event.preventDefault();
    if (!await attempt(request("begin_season", { name: name! }))) return;
    setName(null);
    onBegun();
  }
  return (
    <>
      <button type="button" class="button" onClick={() => setName("")}>Begin a new season</button>
      {name !== null && (
        <Sheet title="A new season" onClose={() => setName(null)}>
          <p>
            Every game's season starts again from nothing, and this cannot be undone. Ratings carry
            on, and earlier seasons can still be read.
          </p>
          <form class="field-row" onSubmit={begin}>
            <label class="field">
              Its name
              <input
                value={name}
                dir="auto"
                maxLength={200}
                onInput={(event) => setName(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="button primary" disabled={!name.trim()}>Begin</button>
          </form>
        </Sheet>
      )}
    </>
  );
}

function SeasonSelect({ of, onChange }: { of: Standings; onChange: (season: string) => void }) {
  const season = seasonOf(of);
  if (!season) return <p class="muted">No season has begun, so every match counts.</p>;
  return (
    <label class="field">
      {season.number ? "Season" : "Matches"} from {shortDate(season.began)}
      <select onChange={(event) => onChange(event.currentTarget.value)}>
        {[...of.seasons].reverse().map(({ number, name }) => (
          <option key={number} value={number} selected={number === of.season}>{name}</option>
        ))}
      </select>
    </label>
  );
}

function Key({ of: { game, span, season, rows } }: { of: Standings }) {
  return (
    <p class="muted standings-key">
      Ranked by{" "}
      {span === "all" ? "rating" : "wins, then score"}. Score is the share of opponents
      beaten.{rows.some((row) => row.provisional) && " A rating with ? is provisional."}{" "}
      Tap a name for more.{" "}
      <Spreadsheet
        name={`${game}-${span}`}
        ask={(separator) => request("get_standings_csv", { game, span, season, separator })}
      />
    </p>
  );
}

export function StandingsPage({ route: [named, spanNamed, season] }: { route: string[] }) {
  const span = SPANS.find(([span]) => span === spanNamed)?.[0] ?? "tonight";
  const { owner } = useStore().screen!.me;
  const [begun, setBegun] = useState(0);
  const number = /^\d+$/.test(season) ? Number(season) : null;
  const { value, error } = useStandings(named || null, span, number, begun);
  const game = named || value?.game || "";
  const show = (...route: string[]) => location.replace(linkTo("standings", ...route));
  const { night, awaited } = useNightOf(value);
  const nightsGame = night?.summary.plan.game;
  useEffect(() => {
    if (!named && nightsGame && nightsGame !== game) show(nightsGame);
  }, [named, nightsGame]);
  const matches = value && (
    <>
      <Placings of={value} />
      <Key of={value} />
    </>
  );
  function onBegun() {
    setBegun(begun + 1);
    show(game, span);
  }
  return (
    <Page title="Standings" back={backTo(HOME)}>
      <div class="panel stack">
        <Segments
          label="Game"
          value={game}
          choices={gameChoices()}
          onChange={(to) => show(to, span, season ?? "")}
        />
        <Segments label="Span" value={span} choices={SPANS} onChange={(to) => show(game, to)} />
        {value?.span === "season" && (
          <SeasonSelect
            of={value}
            onChange={(to) => show(game, span, to)}
          />
        )}
        {value?.span === "tonight" && isPast(value) && (
          <p class="muted">The last evening was on {shortDate(value.latest!)}.</p>
        )}
      </div>
      {(!value || awaited) && <Waiting error={error} />}
      {value && !value.rows.length && (
        <p class="panel empty">No matches yet. One counts if two or more people play it.</p>
      )}
      {night && nightsGame === game
        ? (
          <>
            <Ranking
              title={night.summary.finished ? "The card night" : "The card night so far"}
              standings={night.standings}
              night={night.summary.id}
            />
            <details class="panel fold">
              <summary>Wins and ratings</summary>
              {matches}
            </details>
          </>
        )
        : !!value?.rows.length && !awaited && <div class="panel stack">{matches}</div>}
      {owner && span === "season" && <NewSeason onBegun={onBegun} />}
    </Page>
  );
}
