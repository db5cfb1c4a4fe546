/** A day's deal: playing it, and its boards. */

import type { ComponentType } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Emblem } from "../../games/Emblem.tsx";
import { gameChoices } from "../../games/labels.ts";
import { gameInfo } from "../../net/offered.ts";
import { useStore } from "../../net/store.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { Segments } from "../../ui/controls.tsx";
import { CopyButton } from "../../ui/CopyButton.tsx";
import { daysAfter } from "../../ui/dates.ts";
import { DateStepper } from "../../ui/DateStepper.tsx";
import { Figures } from "../../ui/Figures.tsx";
import { Page } from "../../ui/Page.tsx";
import { backTo, linkTo, onDetour, toHome } from "../../ui/route.ts";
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
  const answer = useAnswer(() => request("get_daily", { game, day }), [
    game,
    day,
    midnights,
    stages,
  ]);
  useEffect(() => {
    const wait = (answer.value?.next_at ?? 0) - Date.now();
    if (wait <= 0) return;
    const timer = setTimeout(() => setMidnights(midnights + 1), wait + 1000);
    return () => clearTimeout(timer);
  }, [answer.value?.next_at]);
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
  const turnTo = (game: string, day = "") =>
    location.replace(linkTo("daily", game, ...day && day !== board?.today ? [day] : []));
  const hasEntries = board && [board.ranked, board.shared, board.helped].flat().length > 0;
  return (
    <Page
      title={t("daily-title", { game: gameTitle(game) })}
      back={backTo(toHome())}
      tools={hasEntries && <Shield game={board.game} day={board.day} />}
    >
      <Segments
        label={t("common-game")}
        value={game}
        choices={gameChoices()}
        onChange={(to) => turnTo(to, day)}
      />
      {!board ? <Waiting error={error} /> : (
        <>
          <section class="panel stack daily">
            <Emblem game={game} />
            <h2 class="centred">
              {board.day === board.today ? t("daily-today") : dayLabel(board.day)}
            </h2>
            <DateStepper
              labels={[t("daily-before"), t("daily-after")]}
              atLast={(day ?? board.day) >= board.today}
              onStep={(by) => turnTo(game, daysAfter(day ?? board.day, by))}
            >
              <DateField
                value={day ?? board.day}
                max={board.today}
                onChange={(to) => turnTo(game, to)}
              />
            </DateStepper>
            {!onDetour() && board.day <= board.today && <DailyInvitation board={board} />}
            <Figures
              of={[
                [t("daily-streak"), board.streak],
                [t("daily-best-streak"), board.best_streak],
                [t("daily-next"), clockTime(board.next_at)],
              ]}
            />
          </section>
          {board.share && <Share text={worded(board.share)} />}
          <div ref={results} class="stack">
            <DailyBoards board={board} />
          </div>
        </>
      )}
    </Page>
  );
}
