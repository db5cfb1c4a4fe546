import { request } from "../net/index.ts";
import type { TableCard } from "../protocol/screen.ts";
import { IconButton } from "../ui/Icon.tsx";
import { counted } from "../words.ts";
import { attempt } from "./asking.ts";
import { Emblem } from "./Fan.tsx";
import { gameInfo, modeLabel, NameList } from "./wording.tsx";

export const hasRoom = (table: TableCard) => table.stage === "lobby" && table.bots > 0;

function standing({ stage, paused, bots }: TableCard): string {
  if (stage === "lobby") return bots ? `${counted(bots, "seat")} free` : "Full";
  return stage === "over" ? "Match over" : paused ? "Paused" : "Playing";
}

export function TableRow({ table, watchOnly }: { table: TableCard; watchOnly?: boolean }) {
  const { id, game, mode, people, mine, practice } = table;
  const { title } = gameInfo(game);
  const seated = !watchOnly && (mine || hasRoom(table));
  const go = (how: "sit" | "watch") => () => attempt(request(how, { table: id }));
  return (
    <div class="row table-row" role="group" aria-label={`${title} table`}>
      <Emblem game={game} />
      <p>
        <b>{title}</b> <span class="chip">{standing(table)}</span>
        <small>
          {practice ? "Practice" : modeLabel(game, mode)}
          {people.length > 0 && (
            <>
              {" · "}
              <NameList names={people} />
            </>
          )}
        </small>
      </p>
      {seated && !mine && <IconButton icon="eye" label="Watch" onClick={go("watch")} />}
      <button
        type="button"
        class={seated ? "button primary" : "button"}
        onClick={go(seated ? "sit" : "watch")}
      >
        {!seated ? "Watch" : mine ? "Return" : "Sit"}
      </button>
    </div>
  );
}
