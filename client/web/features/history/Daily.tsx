/** A day's deal: playing it, and its boards. */

import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Emblem } from "../../games/Emblem.tsx";
import { GameTabs } from "../../games/GameTabs.tsx";
import { gameInfo } from "../../net/offered.ts";
import { useStore } from "../../net/store.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { daysAfter } from "../../ui/dates.ts";
import { Pager } from "../../ui/Pager.tsx";
import { Figures } from "../../ui/Figures.tsx";
import { Page } from "../../ui/Page.tsx";
import { backTo, onDetour, toHome, turnTo } from "../../ui/route.ts";
import { useTimeout } from "../../ui/timers.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { t, worded } from "../../words/catalogue.ts";
import { clockTime, dayLabel } from "../../words/figures.ts";
import { gameTitle } from "../../words/labels.ts";
import { DailyBoards } from "./DailyBoards.tsx";
import { DailyInvitation } from "./DailyInvitation.tsx";
import { DateField } from "./DateField.tsx";

/** Its date is marked, so that a line does not break at the hyphens. */
function Share({ text }: { text: string }) {
  const parts = text.split(/(\d{4}-\d\d-\d\d)/);
  return (
    <section class="panel stack">
      <p class="share">{parts.map((part, n) => n % 2 ? <time key={n}>{part}</time> : part)}</p>
      <CopyButton text={text}>{t("daily-copy")}</CopyButton>
    </section>
  );
}

function useBoard(game: string, day: string | null) {
  const [midnights, setMidnights] = useState(0);
  // The list of tables is kept up, and so tells when somebody has finished.
  const tables = useStore().screen!.lobby.filter(({ mode }) => mode === "daily");
  const stages = tables.map(({ id, stage }) => id + stage).join();
  const ask = () => request("get_daily", { game, day });
  const answer = useAnswer(ask, [game, day, midnights, stages]);
  const next = answer.value?.next_at ?? 0;
  const wait = next - Date.now();
  useTimeout(() => setMidnights(midnights + 1), wait > 0 && wait + 1000, [next]);
  return answer;
}

interface Props {
  game?: string;
  /** The default is today. */
  day?: string;
  atBoard: boolean;
  Shield: ComponentType<{ game: string; day: string }>;
}

export function Daily({ game: named, day, atBoard, Shield }: Props) {
  const game = gameInfo(named).name;
  const { value: board, error } = useBoard(game, day ?? null);
  const results = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (atBoard) results.current?.scrollIntoView();
  }, [!board]);
  const show = (game: string, day = "") =>
    turnTo("daily", game, ...day && day !== board?.today ? [day] : []);
  const hasEntries = board && [board.ranked, board.shared, board.helped].flat().length > 0;
  return (
    <Page
      title={t("daily-title", { game: gameTitle(game) })}
      back={backTo(toHome())}
      tools={hasEntries && <Shield game={board.game} day={board.day} />}
    >
      <GameTabs value={game} onChange={(to) => show(to, day)} />
      {!board ? <Waiting error={error} /> : (
        <>
          {board.share && <Share text={worded(board.share)} />}
          <section class="panel stack daily">
            <Emblem game={game} />
            <h2 class="centred">
              {board.day === board.today ? t("daily-today") : dayLabel(board.day)}
            </h2>
            <Pager
              labels={[t("daily-before"), t("daily-after")]}
              atLast={(day ?? board.day) >= board.today}
              onStep={(by) => show(game, daysAfter(day ?? board.day, by))}
            >
              <DateField
                value={day ?? board.day}
                max={board.today}
                onChange={(to) => show(game, to)}
              />
            </Pager>
            {!onDetour() && board.day <= board.today && <DailyInvitation board={board} />}
            <Figures
              of={[
                [t("daily-streak"), board.streak],
                [t("daily-best-streak"), board.best_streak],
                [t("daily-next"), clockTime(board.next_at)],
              ]}
            />
          </section>
          <div ref={results} class="stack">
            <DailyBoards board={board} />
          </div>
        </>
      )}
    </Page>
  );
}
