/** A day's deal: playing it, and how everyone on this host did. */

import { useEffect, useRef, useState } from "preact/hooks";
import { current, useStore } from "../../net/store.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import type { BoardRow } from "../../protocol/replies.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { Emblem } from "../../games/Emblem.tsx";
import { Page } from "../../ui/Page.tsx";
import { backTo, HOME, linkTo, onDetour } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameChoices } from "../../games/labels.tsx";
import { clockTime } from "../../words/figures.ts";
import { gameInfo } from "../../net/offered.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { dayLabel, figure } from "../../words/figures.ts";
import { DailyInvitation } from "./DailyInvitation.tsx";
import { DateField } from "./DateField.tsx";
import { daysAfter } from "./dates.ts";
import { Figures } from "./Figures.tsx";
import { Stepper } from "./Stepper.tsx";

function Standings(
  { title, rows, open }: { title: string; rows: readonly BoardRow[]; open: boolean },
) {
  if (!rows.length) return null;
  return (
    <section class="stack">
      <h2 class="overline">{title}</h2>
      <ol class="panel rows">
        {rows.map(({ rank, match, player, name, score, won }) => (
          <li key={player} class={player === current().screen!.me.player ? "mine" : ""}>
            <a class="row" href={open ? linkTo("replay", match) : undefined}>
              {rank && <span class={`podium podium-${rank}`}>{rank}</span>}
              <Avatar name={name} />
              <p>
                <bdi>{name}</bdi> {won && <span class="chip">Won</span>}
              </p>
              <b class="score">{figure(score)}</b>
              {open && <Icon name="next" />}
            </a>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** People are ranked only among those who faced the same bots, which an upgrade can change. */
function Leaderboards({ rows, open }: { rows: readonly BoardRow[]; open: boolean }) {
  const versions = [...new Set(rows.map(({ bots }) => bots))];
  const titleOf = (bots: number | null) =>
    versions.length === 1
      ? "Leaderboard"
      : `Leaderboard: ${bots === null ? "other bots" : `version ${bots} bots`}`;
  return (
    <>
      {versions.map((version) => (
        <Standings
          key={version}
          title={titleOf(version)}
          rows={rows.filter(({ bots }) => bots === version)}
          open={open}
        />
      ))}
      {versions.length > 1 && (
        <p class="centred">
          The host was upgraded, so a place is among those who faced the same bots.
        </p>
      )}
    </>
  );
}

/** Its date is marked, so that a line does not break at the hyphens. */
function ShareText({ text }: { text: string }) {
  const parts = text.split(/(\d{4}-\d\d-\d\d)/);
  return <p class="share">{parts.map((part, n) => n % 2 ? <time key={n}>{part}</time> : part)}</p>;
}

interface Props {
  game?: string;
  /** The default is today. */
  day?: string;
  atBoard: boolean;
}

export function Daily({ game: named, day, atBoard }: Props) {
  const { name: game, title } = gameInfo(named);
  const [midnights, setMidnights] = useState(0);
  // The list of tables is kept up, and so tells when somebody has finished.
  const tables = useStore().screen!.lobby.filter(({ mode }) => mode === "daily");
  const { value: board, error } = useAnswer(
    () => request("get_daily", { game, day: day ?? null }),
    [
      game,
      day,
      midnights,
      tables.map(({ id, stage }) => id + stage).join(),
    ],
  );
  useEffect(() => {
    const wait = (board?.next_at ?? 0) - Date.now();
    if (wait <= 0) return;
    const timer = setTimeout(() => setMidnights(midnights + 1), wait + 1000);
    return () => clearTimeout(timer);
  }, [board?.next_at]);
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (atBoard) results.current?.scrollIntoView();
  }, [!board]);

  function turnTo(game: string, day = "") {
    location.replace(
      day && day !== board?.today ? linkTo("daily", game, day) : linkTo("daily", game),
    );
  }

  const open = !board?.why_locked;
  return (
    <Page title={`Daily ${title}`} back={backTo(HOME)}>
      <Segments
        label="Game"
        value={game}
        choices={gameChoices()}
        onChange={(name) => turnTo(name, day)}
      />
      {!board ? <Waiting error={error} /> : (
        <>
          <section class="panel stack daily">
            <Emblem game={game} />
            <h2 class="centred">
              {board.day === board.today ? "Today's deal" : dayLabel(board.day)}
            </h2>
            <Stepper
              unit="day"
              atLast={(day ?? board.day) >= board.today}
              onStep={(by) => turnTo(game, daysAfter(day ?? board.day, by))}
            >
              <DateField
                value={day ?? board.day}
                max={board.today}
                onChange={(to) => turnTo(game, to)}
              />
            </Stepper>
            {!onDetour() && board.day <= board.today && <DailyInvitation board={board} />}
            <Figures
              of={{
                "Day streak": board.streak,
                "Best streak": board.best_streak,
                "Next Daily": clockTime(board.next_at),
              }}
            />
          </section>
          {board.share && (
            <section class="panel stack">
              <ShareText text={board.share} />
              <CopyButton text={board.share}>Copy your result</CopyButton>
            </section>
          )}
          <div ref={results} class="stack">
            <Leaderboards rows={board.ranked} open={open} />
            {!board.ranked.length && <p class="centred">Nobody is on this day's leaderboard.</p>}
            <Standings title="At shared tables" rows={board.shared} open={open} />
            <Standings title="With hints or a stand-in" rows={board.helped} open={open} />
            {board.why_locked && [board.ranked, board.shared, board.helped].flat().length > 0 && (
              <p class="centred">{board.why_locked}</p>
            )}
            <a class="button" href={`#/fair/${board.game}/${board.day}`}>
              <Icon name="help" /> Is this board fair?
            </a>
          </div>
        </>
      )}
    </Page>
  );
}
