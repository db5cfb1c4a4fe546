/** Who a rematch would seat, and a watcher's way into it. */

import type { TableView } from "../../protocol/screen.ts";
import { Names } from "../../words/names.ts";
import { asking, type Match } from "./match.ts";

type People = readonly { player: string | null; name: string }[];

const but = (people: People, others: People) =>
  people.filter(({ player }) => player && !others.some((other) => other.player === player));

export const isWaiting = ({ table, me }: Match) =>
  table.waiting.some(({ player }) => player === me.player);

/** A sentence for each way in which the next match's people differ from this one's. */
function changes({ seats, waiting, next_match }: TableView, me: string | null): string[] {
  const say = (people: People, ofOne: string, ofSeveral: string) => {
    const names = new Names(people, people.findIndex(({ player }) => player === me));
    const verb = people.length === 1 && names.me !== 0 ? ofOne : ofSeveral;
    return people.length ? [`${names.all([...people.keys()])} ${verb}.`] : [];
  };
  return [
    ...say(but(next_match, seats), "joins", "join"),
    ...say(but(seats, next_match), "is away and left out", "are away and left out"),
    ...say(but(waiting, next_match), "waits, as there is no room", "wait, as there is no room"),
  ];
}

export function NextMatch({ match }: { match: Match }) {
  const told = changes(match.table, match.me.player);
  return (
    <p class="next-match" role="status">
      {told.length > 0 && (
        <>
          <b>Next match:</b> {told.join(" ")}
        </>
      )}
    </p>
  );
}

export function JoinNext({ match }: { match: Match }) {
  const wanted = !isWaiting(match);
  return (
    <button
      type="button"
      class={wanted ? "button primary" : "button"}
      onClick={asking("join_next", { wanted })}
    >
      {wanted ? "Join the next match" : "Sit out the next match"}
    </button>
  );
}
