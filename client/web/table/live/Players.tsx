/** Who is at the table, and handing a seat to a bot or asking for a bot's. */

import type { SeatView } from "../../protocol/screen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Segments } from "../../ui/controls.tsx";
import { capital, counted } from "../../words.ts";
import { asking, type Match } from "./match.ts";

const WAITS = [30, 60, 120];

function standing(seat: SeatView, leader: string | null): string {
  if (seat.player === null) return `${capital(seat.level)} bot`;
  return [
    seat.away ? "Away" : seat.idle ? "Idle" : "Here",
    seat.stood_in && "a bot is playing",
    seat.player === leader && "leads the table",
    seat.hints && counted(seat.hints, "hint"),
  ].filter(Boolean).join(" · ");
}

export function Players({ match, onDone }: { match: Match; onDone: () => void }) {
  const { table, me } = match;
  const running = table.stage === "playing";

  function offer(seat: SeatView, index: number): [string, () => void] | false {
    if (table.seat === null) {
      return seat.player === null && me.player !== null && table.day === null &&
        ["Ask for this seat", asking("ask_seat", { seat: index })];
    }
    const mine = index === table.seat;
    if (seat.stood_in) return mine && ["Take back my seat", asking("take_back")];
    return seat.player !== null && (mine || seat.away || seat.idle) &&
      ["Let a bot play", asking("stand_in", { seat: index })];
  }

  // Another client may have chosen a wait that is not one of ours.
  const waits = [...new Set([null, ...WAITS, table.stand_in_after])];
  return (
    <>
      <ul class="rows">
        {table.seats.map((seat, index) => {
          const action = running && offer(seat, index);
          return (
            <li key={index} class="row">
              <Avatar name={seat.name} bot={seat.player === null} />
              <p>
                <bdi>{seat.name}</bdi>
                <small>{standing(seat, table.leader)}</small>
              </p>
              {action && (
                <button
                  type="button"
                  class="button"
                  onClick={() => {
                    action[1]();
                    onDone();
                  }}
                >
                  {action[0]}
                </button>
              )}
            </li>
          );
        })}
      </ul>
      {table.watchers > 0 && <p class="muted">{table.watchers} watching</p>}
      {running && table.seat === null && me.player === null && (
        <p class="muted">To ask for a seat, stop watching and give your name first.</p>
      )}
      {running && table.seat !== null && (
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
    </>
  );
}
