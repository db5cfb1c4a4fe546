/** What covers the table when nobody can move: a round's score, the result, or a pause. */

import type { ComponentChildren } from "preact";
import { goTo, takeDetour } from "../../ui/route.ts";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { capital } from "../../words/english.ts";
import { isolated } from "../../words/catalogue.ts";
import { HOLD_MS, useMoment } from "../../board/motion.ts";
import {
  asking,
  countsAsDaily,
  isCheered,
  isUnscored,
  type Match,
  mayJoin,
  outcome,
} from "./match.ts";
import { JoinNext, NextMatch } from "./NextMatch.tsx";
import { ParLink } from "./ParLink.tsx";
import { Rounds, RoundScore, Standings, Uncredited, Verdict } from "./Scores.tsx";

interface PanelProps {
  title: string;
  icon?: IconName;
  children?: ComponentChildren;
  footer: ComponentChildren;
}

/** Not a modal dialog: it comes unasked, so it leaves focus and the menu alone. */
export function Panel({ title, icon, children, footer }: PanelProps) {
  return (
    <div class="veil">
      <section class="curtain panel" aria-label={title} tabIndex={-1}>
        <header>
          {icon && (
            <span class="medal">
              <Icon name={icon} />
            </span>
          )}
          <h2>{title}</h2>
        </header>
        {children && (
          <div class="curtain-body" tabIndex={0} role="group" aria-label="Details">{children}</div>
        )}
        <footer class="button-row">{footer}</footer>
      </section>
    </div>
  );
}

function RoundOver({ match }: { match: Match }) {
  const { table, names, info, play } = match;
  const { round } = play!.view;
  const ready = table.seat === null || table.seats[table.seat].ready;
  const reading = table.seats.flatMap((seat, index) =>
    seat.player !== null && !seat.ready && !seat.away && !seat.stood_in ? [index] : []
  );
  const waiting = reading.length ? `Waiting for ${names.all(reading)}` : "Dealing";
  return (
    <Panel
      title={`${capital(info.round_word)} ${round}`}
      footer={table.seat === null ? <p class="muted">{waiting}</p> : (
        <button
          type="button"
          class="button primary"
          aria-disabled={ready}
          onClick={ready ? undefined : asking("ready", { round })}
        >
          <span class="name">{ready ? waiting : `Next ${info.round_word}`}</span>
        </button>
      )}
    >
      <RoundScore match={match} round={round} />
    </Panel>
  );
}

function LookBack({ match: { table } }: { match: Match }) {
  return (
    <>
      {table.match !== null && (
        <button
          type="button"
          class="button"
          onClick={() => takeDetour("replay", table.match!)}
        >
          Replay
        </button>
      )}
      {table.day !== null && (
        <button
          type="button"
          class="button"
          onClick={() => takeDetour("daily", table.game, table.day!, "board")}
        >
          Leaderboard
        </button>
      )}
    </>
  );
}

function AfterSitting({ match }: { match: Match }) {
  const { night, table, me } = match;
  function leave() {
    goTo();
    asking("leave")();
  }
  return (
    <>
      {night && <match.parts.WhatNext night={night} me={me.player} />}
      {!table.abandoned && !isUnscored(table) && <LookBack match={match} />}
      <button type="button" class="button primary" onClick={leave}>
        {night ? "Back to the night" : "Leave"}
      </button>
    </>
  );
}

function Result({ match, passive }: { match: Match; passive: boolean }) {
  const { table, play, game, leads } = match;
  const rounds = play ? game.points(play.view).length : 0;
  const leader = table.seats.find(({ player }) => player !== null && player === table.leader);
  return (
    <>
      <Panel
        title={outcome(match)}
        icon={play?.view.winners.length ? "trophy" : "flag"}
        footer={table.fixed
          ? <AfterSitting match={match} />
          : passive
          ? <NextMatch match={match} />
          : (
            <>
              <NextMatch match={match} />
              {!leads && leader && (
                <p class="muted">{isolated(leader.name)} chooses what comes next.</p>
              )}
              {leads && table.day !== null && (
                <p class="muted">
                  A rematch of a Daily is practice.
                </p>
              )}
              <button type="button" class="button" onClick={asking("leave")}>Leave</button>
              {rounds > 0 && match.me.player !== null && <LookBack match={match} />}
              {mayJoin(match) && <JoinNext match={match} />}
              {leads && (
                <button type="button" class="button" onClick={match.parts.chooseAnotherGame}>
                  Another game
                </button>
              )}
              {leads && (
                <button type="button" class="button primary" onClick={asking("start")}>
                  Rematch
                </button>
              )}
            </>
          )}
      >
        {table.abandoned && table.seat !== null && countsAsDaily(table) && (
          <p class="centred">That spent your attempt at this Daily, with no score.</p>
        )}
        <Standings match={match} />
        {table.duplicate && !table.abandoned && (
          <p class="uncredited muted">
            {isUnscored(table)
              ? "Points do not say who won. That waits until the other tables have played these cards."
              : "The percentage decides: how each side did against the others who held its cards."}
          </p>
        )}
        <Uncredited match={match} />
        {!passive && !isUnscored(table) && <ParLink match={match} />}
        {rounds > 0 && <Verdict match={match} round={rounds} />}
        {!passive && !table.fixed && <match.parts.Tonight game={table.game} />}
        <Rounds match={match} latestOnly />
      </Panel>
      {isCheered(match) && (
        <div class="confetti">
          {Array.from(
            { length: 36 },
            (_, n) => <i key={n} style={{ "--n": n, "--late": n * 7 % 13 }} />,
          )}
        </div>
      )}
    </>
  );
}

interface Props {
  match: Match;
  passive: boolean;
  onLeave: () => void;
}

export function Curtain({ match, passive, onLeave }: Props) {
  const { table, play } = match;
  const phase = play?.view.phase;
  const [lastCardsShowing] = useMoment(phase, HOLD_MS + 200);
  if (table.abandoned) return <Result match={match} passive={passive} />;
  if (passive && table.question?.open) return null;
  if (table.paused_by !== null && table.stage !== "over") {
    return (
      <Panel
        title={`${isolated(table.paused_by)} paused the table`}
        icon="pause"
        footer={table.seat !== null && (
          <>
            <button type="button" class="button" onClick={onLeave}>Leave</button>
            <button type="button" class="button primary" onClick={asking("resume")}>Resume</button>
          </>
        )}
      />
    );
  }
  if (lastCardsShowing) return null;
  if (table.stage === "over") return <Result match={match} passive={passive} />;
  return phase === "scored" ? <RoundOver match={match} /> : null;
}
