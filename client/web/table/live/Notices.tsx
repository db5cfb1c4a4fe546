/** What needs someone's say: a player who holds the table up, a bot standing in, a seat asked for. */

import type { ComponentChildren } from "preact";
import { isolated } from "../../words.ts";
import { asking, type Match } from "./match.ts";

function Notice({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="panel question">
      <p role="status">{text}</p>
      {children}
    </div>
  );
}

export function Notices({ match }: { match: Match }) {
  const { table, play, names, me } = match;
  if (table.stage !== "playing") return null;
  if (table.seat === null) {
    const asked = table.requests.some(({ player }) => player === me.player);
    return asked ? <Notice text="You have asked the table for a seat." /> : null;
  }
  const [request] = table.requests;
  const late = play?.view.turn.find((seat) => {
    const { away, idle, stood_in } = table.seats[seat];
    return seat !== table.seat && (away || idle) && !stood_in;
  });
  return (
    <>
      {table.seats[table.seat].stood_in && (
        <Notice text="A bot is playing for you.">
          <button type="button" class="button primary" onClick={asking("take_back")}>
            Take back my seat
          </button>
        </Notice>
      )}
      {late !== undefined && (
        <Notice
          text={`${names.of(late)} is ${table.seats[late].away ? "away" : "taking a while"}.`}
        >
          <button type="button" class="button primary" onClick={asking("stand_in", { seat: late })}>
            Let a bot play
          </button>
        </Notice>
      )}
      {request && (
        <Notice
          text={`${isolated(request.name)} asks to take over from ${names.of(request.seat)}.`}
        >
          <button
            type="button"
            class="button"
            onClick={asking("answer_seat", { player: request.player, agree: false })}
          >
            No
          </button>
          <button
            type="button"
            class="button primary"
            onClick={asking("answer_seat", { player: request.player, agree: true })}
          >
            Agree
          </button>
        </Notice>
      )}
    </>
  );
}
