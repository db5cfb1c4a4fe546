/** Who is at the table, and handing a seat to a bot or asking for one. */

import { useState } from "preact/hooks";
import type { SeatView } from "../../protocol/screen.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Person } from "../../ui/Row.tsx";
import { Confirm } from "../../ui/Sheet.tsx";
import { type Label, t, worded } from "../../words/catalogue.ts";
import { dotted } from "../../words/labels.ts";
import { askFirst } from "./DailyQuestions.tsx";
import { attemptsLost, isRunning, type Match, mayJoin } from "./match.ts";
import { JoinNext } from "./NextMatch.tsx";

const WAITS = [30, 60, 120];

function standing(seat: SeatView, leader: string | null): string {
  if (seat.bot_fact) return worded(seat.bot_fact);
  if (seat.player === null) return t("players-bot", { level: seat.level });
  return dotted(
    t(seat.away ? "common-away" : seat.idle ? "players-idle" : "common-here"),
    seat.stood_in && t("players-stood-in"),
    seat.player === leader && t("players-leads"),
    seat.hints && t("players-hints", { count: seat.hints }),
  );
}

/** What the reader can do about a seat while the match is being played. */
function offer(match: Match, seat: number): false | [Label, act: () => void] {
  const { table } = match;
  const { player, away, idle, stood_in } = table.seats[seat];
  if (table.seat === null) {
    const open = (player === null || stood_in || away) && table.day === null && mayJoin(match);
    return open && ["players-ask", asking("ask_seat", { seat })];
  }
  const mine = seat === table.seat;
  if (player === null || stood_in) return mine && ["table-take-back", asking("take_back")];
  const standIn = () => askFirst("stand_in", asking("stand_in", { seat }));
  return (mine || away || idle) && ["table-stand-in", standIn];
}

function StandInDelay({ chosen }: { chosen: number | null }) {
  const named = (wait: number | null) =>
    wait === null
      ? t("players-never")
      : wait % 60
      ? t("table-seconds", { count: wait })
      : t("players-minutes", { count: wait / 60 });
  // Another client may have chosen a wait that is not one of ours.
  const waits = [...new Set([null, ...WAITS, chosen])];
  return (
    <>
      <h3>{t("players-delay")}</h3>
      <Segments
        label={t("players-delay")}
        value={chosen}
        choices={waits.map((wait) => [wait, named(wait)] as const)}
        onChange={(after) => askFirst("auto_stand_in", asking("auto_stand_in", { after }))}
      />
    </>
  );
}

export default function Players({ match, onClose }: { match: Match; onClose: () => void }) {
  const { table, me } = match;
  const { seat: mine, watchers, fixed } = table;
  const running = table.stage === "playing";
  const [ending, setEnding] = useState(false);
  const thenClose = (act: () => void) => () => {
    act();
    onClose();
  };
  const waiting = table.waiting.map(({ name }) => name);
  const notes = [
    watchers > 0 && t("common-watching", { count: watchers }),
    waiting.length > 0 && t("players-waiting", { names: waiting }),
    running && table.seats[mine!]?.attempt === "ranked" && t("players-unranks"),
    running && me.player === null && !fixed && t("players-nameless"),
  ];
  return (
    <>
      <ul class="rows">
        {table.seats.map((seat, index) => {
          const [label, act] = running && offer(match, index) || [];
          return (
            <li key={index} class="row sitter">
              <Person name={seat.name} bot={!seat.player} note={standing(seat, table.leader)} />
              {label && <Button onClick={thenClose(act!)}>{t(label)}</Button>}
            </li>
          );
        })}
      </ul>
      {notes.map((note) => note && <p key={note} class="muted">{note}</p>)}
      {mayJoin(match) && <JoinNext match={match} />}
      {running && mine !== null && !fixed && <StandInDelay chosen={table.stand_in_after} />}

      {me.owner && isRunning(table) && mine === null && !fixed && (
        <Button
          look="danger"
          onClick={() => setEnding(true)}
        >
          {t("leave-end")}
        </Button>
      )}
      {ending && (
        <Confirm
          title={t("players-end")}
          action={t("players-end-yes")}
          onConfirm={thenClose(asking("abandon"))}
          onClose={() => setEnding(false)}
        >
          {t("players-end-cost")} <b>{attemptsLost(match)}</b>
        </Confirm>
      )}
    </>
  );
}
