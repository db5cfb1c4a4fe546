/** A night as the whole room sees it. Nobody scrolls a television, so long lists turn their pages. */

import { useEffect, useState } from "preact/hooks";
import { IS_TELEVISION } from "../../net/storage.ts";
import type { NightStanding, NightView } from "../../protocol/screen.ts";
import { InviteCode } from "../../ui/InviteCode.tsx";
import { setTelevision } from "../../ui/television.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { isolated, listed } from "../../words/catalogue.ts";
import { percent } from "../../words/figures.ts";
import { nightTitle } from "../night/words.ts";
import { Sides } from "../night/Sides.tsx";
import { aboutPar, aboutPlan, awaited, howFar, tableState, whoWon } from "../night/words.ts";

const PAGE_MS = 8000;
/** How many of each can be read across a room at once. */
const MOST = { names: 40, seats: 48, standings: 10, finalStandings: 40 };
/** For one table, for two, and so on, up to the most on a page. */
const COLUMNS = [1, 2, 3, 4, 3, 3, 4, 4, 3, 4, 4, 4];

function usePage<T>(items: readonly T[], size: number): readonly T[] {
  const [turns, setTurns] = useState(0);
  const pages = Math.ceil(items.length / size);
  useEffect(() => {
    if (pages < 2) return;
    const timer = setInterval(() => setTurns((turns) => turns + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, [pages]);
  const first = turns % (pages || 1) * size;
  return items.slice(first, first + size);
}

/** The style sheet sizes the text to fit this many columns and lines. */
function grid(count: number, columns: number, linesEach = 1) {
  const rows = Math.ceil(count / columns) || 1;
  return { "--columns": columns, "--rows": rows, "--lines": rows * linesEach };
}

function Arrivals({ night: { people } }: { night: NightView }) {
  const shown = usePage(people, MOST.names);
  const count = Math.min(people.length, MOST.names);
  return (
    <section class="panel room-list" aria-label="Signed in">
      <h2>{people.length} signed in</h2>
      <ul class="fitted" style={grid(count, Math.min(3, Math.ceil(count / 8)) || 1)}>
        {shown.map(({ player, name }) => (
          <li key={player}>
            <bdi class="name">{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tables({ night: { draw, sides, progress, plan } }: { night: NightView }) {
  const size = Math.min(COLUMNS.length, Math.floor(MOST.seats / sides.length));
  const shown = usePage(draw, size);
  const count = Math.min(draw.length, size);
  // Besides its seats, a table has a heading, margins and, once it plays, its progress.
  const lines = sides.length + (progress.length ? 2.7 : 1.8);
  return (
    <div class="fitted room-tables" style={grid(count, COLUMNS[count - 1], lines)}>
      {shown.map(({ number, seats }) => {
        const state = progress.at(number - 1);
        const late = state?.waiting_for ?? [];
        return (
          <section
            key={number}
            class={`panel ${state?.status ?? ""}`}
            aria-label={`Table ${number}`}
          >
            <h2>Table {number}</h2>
            <Sides seats={seats} sides={sides} totals={state?.totals} />
            {state && (
              <p class={late.length ? "name loss" : "name"}>
                {late.length
                  ? `Waiting for ${listed(late.map(isolated))}`
                  : tableState(state, plan)}
              </p>
            )}
          </section>
        );
      })}
    </div>
  );
}

function Places({ standings, most }: { standings: readonly NightStanding[]; most: number }) {
  const shown = usePage(standings, most);
  const count = Math.min(standings.length, most);
  const columns = count > MOST.standings ? Math.ceil(count / MOST.standings) : 1;
  return (
    <section class="panel room-list room-places" aria-label="Standings">
      <ol class="fitted" style={grid(count, columns)}>
        {shown.map(({ player, place, name, percent: share }) => (
          <li key={player}>
            <span class="muted">{place}</span>
            <bdi class="name">{name}</bdi>
            <b>{percent(share)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function Winners({ night: { winners, standings } }: { night: NightView }) {
  return (
    <>
      <h2 class={winners.length > 2 ? "room-winners many" : "room-winners"}>
        {winners.length > 0 && <Icon name="trophy" />} {whoWon(winners)}
      </h2>
      {standings.length > 0 && <Places standings={standings} most={MOST.finalStandings} />}
    </>
  );
}

export default function BigScreen({ night }: { night: NightView }) {
  const { stage, plan, draw, standings, par_level } = night;
  const finished = stage === "finished";
  const isTied = new Set(standings.map((standing) => standing.percent)).size < standings.length;
  return (
    <main class="room felt" data-stage={stage}>
      <header>
        <h1>{nightTitle(plan)}</h1>
        <p>{howFar(night)}</p>
        {!IS_TELEVISION && (
          <IconButton
            icon="close"
            label="Leave the big screen"
            onClick={() => setTelevision(false)}
          />
        )}
      </header>
      {finished ? <Winners night={night} /> : (
        <div class="room-body">
          {draw.length ? <Tables night={night} /> : <Arrivals night={night} />}
          <aside>
            {standings.length > 0 && <Places standings={standings} most={MOST.standings} />}
            <div class="room-invite">
              <InviteCode bare />
              <p>Scan to sign in</p>
            </div>
          </aside>
        </div>
      )}
      <footer>
        <b role="status">
          {finished ? isTied && "The margin in points breaks a tie" : awaited(night)}
        </b>
        <span class="name">{par_level ? aboutPar(par_level) : aboutPlan(plan)}</span>
      </footer>
    </main>
  );
}
