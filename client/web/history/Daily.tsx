/** A day's deal: playing it, and how everyone on this host did. */

import { useEffect, useRef, useState } from "preact/hooks";
import { current, request, useStore } from "../net/index.ts";
import type { DailyBoard, Standing } from "../protocol/replies.ts";
import { attempt, useAnswer } from "../shell/asking.ts";
import { CopyButton } from "../shell/CopyButton.tsx";
import { Emblem } from "../shell/Fan.tsx";
import { Page } from "../shell/Page.tsx";
import { backTo, HOME, linkTo, onDetour } from "../shell/route.ts";
import { Waiting } from "../shell/Waiting.tsx";
import { clockTime, dayLabel, gameChoices, gameInfo } from "../shell/wording.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { Segments } from "../ui/controls.tsx";
import { Icon } from "../ui/Icon.tsx";
import { figure } from "../words.ts";
import { Figures } from "./Figures.tsx";

const DAY_MS = 86_400_000;

const shifted = (day: string, by: number) =>
  new Date(Date.parse(day) + by * DAY_MS).toISOString().slice(0, 10);

function Standings(
  { title, rows, open }: { title: string; rows: readonly Standing[]; open: boolean },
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

function Invitation({ board: { game, day, today, attempt: first } }: { board: DailyBoard }) {
  const past = day !== today;
  const open = () => request("open", { setup: { game, mode: "daily", day: past ? day : null } });
  const mine = current().screen!.lobby.find((table) =>
    table.mine && table.game === game && table.mode === "daily" && table.stage === "playing"
  );
  if (!past && first === "running" && mine) {
    const carryOn = () => attempt(request("sit", { table: mine.id }));
    return <button type="button" class="button primary large" onClick={carryOn}>Carry on</button>;
  }
  const practice = past || first !== null;
  return (
    <>
      <p class="muted centred">
        {past
          ? "An earlier day's cards can be played as practice."
          : practice
          ? "Your first attempt was the one that counts. Another is practice."
          : "Everyone gets the same cards today. Your first attempt counts, and is ranked if you play alone and without hints."}
      </p>
      <div class="button-row">
        <button type="button" class="button large" onClick={() => attempt(open())}>
          With friends
        </button>
        <button
          type="button"
          class="button primary large"
          onClick={() => attempt(open().then(() => request("start")))}
        >
          {practice ? "Practise" : "Play"}
        </button>
      </div>
    </>
  );
}

function DayPicker(
  { board: { day, today }, pick }: { board: DailyBoard; pick: (day: string | null) => void },
) {
  const choose = (chosen: string) => pick(chosen && chosen < today ? chosen : null);
  return (
    <div class="day-picker">
      <button
        type="button"
        class="button quiet round"
        aria-label="The day before"
        onClick={() => choose(shifted(day, -1))}
      >
        <Icon name="back" />
      </button>
      <input
        type="date"
        aria-label="Date"
        value={day}
        max={today}
        onChange={(event) => choose(event.currentTarget.value)}
      />
      <button
        type="button"
        class="button quiet round"
        aria-label="The day after"
        aria-disabled={day === today}
        onClick={() => choose(shifted(day, 1))}
      >
        <Icon name="next" />
      </button>
    </div>
  );
}

export function Daily({ game: named, atBoard }: { game?: string; atBoard: boolean }) {
  const { name: game, title } = gameInfo(named);
  const [day, setDay] = useState<string | null>(null);
  const [midnights, setMidnights] = useState(0);
  // The list of tables is kept up, and so tells when somebody has finished.
  const tables = useStore().screen!.lobby.filter(({ mode }) => mode === "daily");
  const { value: board, error } = useAnswer(() => request("get_daily", { game, day }), [
    game,
    day,
    midnights,
    tables.map(({ id, stage }) => id + stage).join(),
  ]);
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

  const open = !!board && (board.day !== board.today || board.attempt === "finished");
  return (
    <Page title={`Daily ${title}`} back={backTo(HOME)}>
      <Segments
        label="Game"
        value={game}
        choices={gameChoices()}
        onChange={(name) => location.replace(linkTo("daily", name))}
      />
      {!board ? <Waiting error={error} /> : (
        <>
          <section class="panel stack daily">
            <Emblem game={game} />
            <h2 class="centred">
              {board.day === board.today ? "Today's deal" : dayLabel(board.day)}
            </h2>
            <DayPicker board={board} pick={setDay} />
            {!onDetour() && <Invitation board={board} />}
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
              <p class="share">{board.share}</p>
              <CopyButton text={board.share}>Copy your result</CopyButton>
            </section>
          )}
          <div ref={results} class="stack">
            <Standings title="Leaderboard" rows={board.ranked} open={open} />
            {!board.ranked.length && <p class="centred">Nobody is on this day's leaderboard.</p>}
            <Standings title="At shared tables" rows={board.shared} open={open} />
            <Standings title="With hints or a stand-in" rows={board.helped} open={open} />
            <a class="button" href={`#/fair/${board.game}/${board.day}`}>
              <Icon name="shield" /> Is this board fair?
            </a>
          </div>
        </>
      )}
    </Page>
  );
}
