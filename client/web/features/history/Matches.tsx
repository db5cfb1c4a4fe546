/** Past matches, newest first, by game, player and date. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { gameChoices } from "../../games/labels.ts";
import type { MatchSummary } from "../../protocol/replies.ts";
import type { Requests } from "../../protocol/requests.ts";
import { attempt, request, useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Page } from "../../ui/Page.tsx";
import { goTo, linkTo, toHome } from "../../ui/route.ts";
import { Select } from "../../ui/Select.tsx";
import { openRecordFile } from "../../ui/upload.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { t } from "../../words/catalogue.ts";
import { DateField } from "./DateField.tsx";
import { MatchRow } from "./MatchRow.tsx";

type MatchFilter = Requests["list_matches"]["fields"];

const PAGE = 50;
const DAY = new Intl.DateTimeFormat([], { dateStyle: "full" });

const dayOf = ({ started }: MatchSummary) => DAY.format(started);

/** The bounds of a date where the reader lives. */
function spanOf(day: string): MatchFilter {
  const since = Date.parse(`${day}T00:00`);
  return since >= 0 ? { since, until: Date.parse(`${day}T23:59:59.999`) } : {};
}

/** Each page brings the next, and `lastDay` is the heading that the one before ended under. */
function MatchList({ filter, lastDay }: { filter: MatchFilter; lastDay?: string }) {
  const { value, error } = useAnswer(() => request("list_matches", filter), []);
  const [more, setMore] = useState(false);
  if (!value) return <Waiting error={error} />;
  if (!value.length) return <p class="panel empty">{t(lastDay ? "past-no-more" : "past-none")}</p>;
  const days = [...new Set(value.map(dayOf))];
  return (
    <>
      {days.map((day) => (
        <section key={day} class="stack">
          {day !== lastDay && <h2 class="overline">{day}</h2>}
          <ul class="panel rows scored">
            {value.map((match) =>
              dayOf(match) === day && <MatchRow key={match.id} match={match} />
            )}
          </ul>
        </section>
      ))}
      {more && <MatchList filter={{ ...filter, before: value.at(-1)!.id }} lastDay={days.at(-1)} />}
      {!more && value.length === PAGE && (
        <Button onClick={() => setMore(true)}>{t("past-earlier")}</Button>
      )}
    </>
  );
}

async function openFile({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  const chosen = input.files?.[0];
  if (chosen && await attempt(openRecordFile(chosen))) goTo("replay", "file");
  input.value = "";
}

interface Props {
  chosen: { game: string | null; player: string | null; day: string };
  /** Of matches that the list should have, and does not. */
  warnings: ComponentChildren;
}

export function Matches({ chosen, warnings }: Props) {
  const { game, player, day } = chosen;
  const people = useAnswer(() => request("list_people"), []).value ?? [];
  function choose(change: Partial<Props["chosen"]>) {
    const { game, player, day } = { ...chosen, ...change };
    location.replace(linkTo("matches", game ?? "", player ?? "", day));
  }
  return (
    <Page title={t("past-title")} back={toHome()}>
      {warnings}
      <div class="panel filters">
        <Segments
          label={t("common-game")}
          value={game}
          choices={[[null, t("past-all-games")], ...gameChoices()]}
          onChange={(game) => choose({ game })}
        />
        <Select
          label={t("past-player")}
          value={player}
          choices={[[null, t("past-anyone")], ...people.map((p) => [p.player, p.name] as const)]}
          onChange={(player) => choose({ player })}
        />
        <label class="field">
          {t("past-date")}
          <DateField value={day} onChange={(day) => choose({ day })} optional />
        </label>
      </div>
      <MatchList key={[game, player, day].join()} filter={{ game, player, ...spanOf(day) }} />
      <label class="button file">
        <Icon name="upload" /> {t("past-open-file")}
        <input type="file" class="sr-only" onChange={openFile} />
      </label>
    </Page>
  );
}
