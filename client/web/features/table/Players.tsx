/** Who is at the table, and handing a seat to a bot or asking for one. */

import { useState } from "preact/hooks";
import type { SeatView } from "../../protocol/screen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Confirm } from "../../ui/Sheet.tsx";
import { capital, counted } from "../../words/english.ts";
import { isolated, listed } from "../../words/catalogue.ts";
import { asking, attemptsLost, isRunning, type Match, mayJoin } from "./match.ts";
import { JoinNext } from "./NextMatch.tsx";

const WAITS = [30, 60, 120];

function standing(seat: SeatView, leader: string | null): string {
  if (seat.player === null) return seat.bot_fault ?? `${capital(seat.level)} bot`;
  return [
    seat.away ? "Away" : seat.idle ? "Idle" : "Here",
    seat.stood_in && "a bot is playing",
    seat.player === leader && "leads the table",
    seat.hints && counted(seat.hints, "hint"),
  ].filter(Boolean).join(" · ");
}

type Offer = false | [label: string, act: () => void];

export function Players({ match, onDone }: { match: Match; onDone: () => void }) {
  const { table, me } = match;
  const running = table.stage === "playing";
  const [ending, setEnding] = useState(false);
  const thenDone = (act: () => void) => () => {
    act();
    onDone();
  };

  function offers({ player, away, idle, stood_in }: SeatView, seat: number): Offer[] {
    if (table.seat === null) {
      const open = (player === null || stood_in || away) && table.day === null && mayJoin(match);
      return [open && ["Ask for this seat", thenDone(asking("ask_seat", { seat }))]];
    }
    if (player === null) return [];
    const mine = seat === table.seat;
    return [
      mine && stood_in && ["Take back my seat", thenDone(asking("take_back"))],
      !stood_in && (mine || away || idle) &&
      ["Let a bot play", thenDone(asking("stand_in", { seat }))],
    ];
  }

  // Another client may have chosen a wait that is not one of ours.
  const waits = [...new Set([null, ...WAITS, table.stand_in_after])];
  return (
    <>
      <ul class="rows">
        {table.seats.map((seat, index) => (
          <li key={index} class="row sitter">
            <Avatar name={seat.name} bot={seat.player === null} />
            <p>
              <bdi>{seat.name}</bdi>
              <small>{standing(seat, table.leader)}</small>
            </p>
            {running &&
              offers(seat, index).filter((offer) => !!offer).map(([label, act]) => (
                <button key={label} type="button" class="button" onClick={act}>{label}</button>
              ))}
          </li>
        ))}
      </ul>
      {table.watchers > 0 && <p class="muted">{table.watchers} watching</p>}
      {table.waiting.length > 0 && (
        <p class="muted">
          Waiting for the next match: {listed(table.waiting.map(({ name }) => isolated(name)))}
        </p>
      )}
      {mayJoin(match) && <JoinNext match={match} />}
      {running && table.seat !== null && table.seats[table.seat].attempt === "ranked" && (
        <p class="muted">If a bot plays for you, your Daily attempt is not ranked.</p>
      )}
      {running && table.seat === null && me.player === null && !table.fixed && (
        <p class="muted">To ask for a seat, leave the table and give your name first.</p>
      )}
      {running && table.seat !== null && !table.fixed && (
        <>
          <h3>A bot stands in after</h3>
          <Segments
            label="A bot stands in after"
            value={table.stand_in_after}
            choices={waits.map((wait) =>
              [
                wait,
                wait === null ? "Never" : wait % 60 ? `${wait} s` : `${wait / 60} min`,
              ] as const
            )}
            onChange={(after) => asking("auto_stand_in", { after })()}
          />
        </>
      )}
      {isRunning(table) && table.seat === null && me.owner && !table.fixed && (
        <button
          type="button"
          class="button danger"
          onClick={() => setEnding(true)}
        >
          End the match for everyone
        </button>
      )}
      {ending && (
        <Confirm
          title="End the match?"
          action="End it"
          onConfirm={thenDone(asking("abandon"))}
          onClose={() => setEnding(false)}
        >
          Nobody wins, and it cannot be taken up again. <b>{attemptsLost(match)}</b>
        </Confirm>
      )}
    </>
  );
}
