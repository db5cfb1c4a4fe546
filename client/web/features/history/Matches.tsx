/** Past matches, newest first, by game, player and date. */

import { useState } from "preact/hooks";
import { Unkept } from "../fairness/afterwards/Unkept.tsx";
import { attempt, request, useAnswer } from "../../ui/asking.ts";
import type { MatchSummary } from "../../protocol/replies.ts";
import type { Requests } from "../../protocol/requests.ts";
import { Emblem } from "../../games/Emblem.tsx";
import { Page } from "../../ui/Page.tsx";
import { goTo, HOME, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameChoices, NameList, rulesLabel } from "../../games/labels.tsx";
import { clockTime } from "../../words/figures.ts";
import { gameInfo } from "../../net/offered.ts";
import { Segments } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { dayLabel, figure, percent } from "../../words/figures.ts";
import { DateField } from "./DateField.tsx";
import { dateOf } from "./dates.ts";
import { PlayerSelect } from "./PlayerSelect.tsx";
import { openRecordFile } from "../../ui/upload.ts";

type MatchFilter = Requests["list_matches"]["fields"];

const PAGE = 50;
const DAY = new Intl.DateTimeFormat([], { dateStyle: "full" });

const dayOf = ({ started }: MatchSummary) => DAY.format(started);

/** The bounds of a date where the reader lives. */
function spanOf(day: string): MatchFilter {
  const since = Date.parse(`${day}T00:00`);
  return since >= 0 ? { since, until: Date.parse(`${day}T23:59:59.999`) } : {};
}

function Outcome({ match: { status, winners, players } }: { match: MatchSummary }) {
  if (status !== "finished") return status === "running" ? "Still being played" : "Abandoned";
  if (!winners.length) return "Finished";
  if (winners.length === players.length) return "A draw";
  return (
    <>
      <NameList names={winners.map((seat) => players[seat].name)} between=" & " /> won
    </>
  );
}

/** "70 to 60" reads as the whole result, so with more than two sides the best stands alone. */
function Score({ match: { totals, percents, status } }: { match: MatchSummary }) {
  const [scores, written] = percents.length ? [percents, percent] : [totals, figure];
  const [first, second] = [...scores].sort((a, b) => b - a);
  const against = first === second && status === "finished" ? "each" : `to ${written(second)}`;
  const unit = percents.length ? "" : first === 1 ? "point" : "points";
  return (
    <b class="score">
      {written(first)}
      <small>{totals.length === 2 ? against : unit}</small>
    </b>
  );
}

function kindOf(match: MatchSummary): string {
  if (match.night === null) return rulesLabel(match);
  return match.par ? "Par table" : match.percents.length ? "Duplicate" : "Card night";
}

function MatchRow({ match }: { match: MatchSummary }) {
  const { id, game, started, players, rounds, locked, practice, practising } = match;
  const open = rounds > 0 && !locked;
  const credited = players.filter(({ player }) => player).map(({ name }) => name);
  const people = match.day ? match.attempted_by : [...credited, ...match.stand_ins];
  return (
    <li class="with-fairness">
      <a class="row table-row" href={open ? `#/replay/${id}` : undefined}>
        <Emblem game={game} />
        <p>
          <b>
            <Outcome match={match} />
          </b>
          <small>
            {gameInfo(game).title} · {kindOf(match)}
            {practice && " practice"}
            {match.day && match.day !== dateOf(started) && ` · ${dayLabel(match.day)}`}
            {practising.length > 0 && (
              <>
                {" · Practice for "}
                <NameList names={practising} />
              </>
            )}
          </small>
          <small>
            {clockTime(started)} · {people.length ? <NameList names={people} /> : "Bots"}
          </small>
          {locked && <small>{match.why_locked}</small>}
        </p>
        {open && <Score match={match} />}
      </a>
      <a class="button round" href={`#/fair/${id}`} aria-label={`Was match ${id} fair?`}>
        <Icon name="help" /> Fair?
      </a>
    </li>
  );
}

/** Each page brings the next, and `lastDay` is the heading that the one before ended under. */
function MatchList({ filter, lastDay }: { filter: MatchFilter; lastDay?: string }) {
  const { value, error } = useAnswer(() => request("list_matches", filter), []);
  const [more, setMore] = useState(false);
  if (!value) return <Waiting error={error} />;
  if (!value.length) return <p class="panel empty">No {lastDay && "more "}matches here.</p>;
  const days = [...new Set(value.map(dayOf))];
  return (
    <>
      {days.map((day) => (
        <section key={day} class="stack">
          {day !== lastDay && <h2 class="overline">{day}</h2>}
          <ul class="panel rows">
            {value.filter((match) => dayOf(match) === day).map((match) => (
              <MatchRow key={match.id} match={match} />
            ))}
          </ul>
        </section>
      ))}
      {more
        ? <MatchList filter={{ ...filter, before: value.at(-1)!.id }} lastDay={days.at(-1)} />
        : value.length === PAGE && (
          <button
            type="button"
            class="button"
            onClick={() => setMore(true)}
          >
            Earlier matches
          </button>
        )}
    </>
  );
}

async function openFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  const chosen = input.files?.[0];
  if (chosen && await attempt(openRecordFile(chosen))) goTo("replay", "file");
  input.value = "";
}

interface Chosen {
  game: string | null;
  player: string | null;
  day: string;
}

export function Matches(chosen: Chosen) {
  const { game, player, day } = chosen;
  function choose(change: Partial<Chosen>) {
    const { game, player, day } = { ...chosen, ...change };
    location.replace(linkTo("matches", game ?? "", player ?? "", day));
  }
  return (
    <Page title="Past matches" back={HOME}>
      <Unkept />
      <div class="panel stack">
        <Segments
          label="Game"
          value={game}
          choices={[[null, "All"], ...gameChoices()]}
          onChange={(game) => choose({ game })}
        />
        <div class="field-row">
          <PlayerSelect value={player} onChange={(player) => choose({ player })} orAnyone />
          <label class="field date">
            Date
            <DateField value={day} onChange={(day) => choose({ day })} optional />
          </label>
        </div>
      </div>
      <MatchList key={[game, player, day].join()} filter={{ game, player, ...spanOf(day) }} />
      <div class="button-row">
        <label class="button file">
          <Icon name="upload" /> Open a record file
          <input type="file" class="sr-only" onChange={openFile} />
        </label>
      </div>
    </Page>
  );
}
