import { attempt, request } from "../../ui/asking.ts";
import type { TableCard } from "../../protocol/screen.ts";
import { IconButton } from "../../ui/Icon.tsx";
import { counted } from "../../words/english.ts";
import { Emblem } from "../../games/Emblem.tsx";
import { NameList, rulesLabel } from "../../games/labels.tsx";
import { gameInfo } from "../../net/offered.ts";

/** For a device that does not play its player's seat. */
export const whereSeatIs = (away: boolean) =>
  away ? "Your seat is waiting for you." : "Your seat is being played on another device.";

export const hasRoom = (table: TableCard) => table.stage === "lobby" && table.bots > 0;

function standing({ stage, paused, bots }: TableCard): string {
  if (stage === "lobby") return bots ? `${counted(bots, "seat")} free` : "Full";
  return stage === "over" ? "Match over" : paused ? "Paused" : "Playing";
}

interface Props {
  table: TableCard;
  /** This player's seats are kept for another of their devices. */
  spare?: boolean;
  /** For a big screen, whose rows offer only to watch. */
  onWatch?: () => void;
}

export function TableRow({ table, spare, onWatch }: Props) {
  const { id, game, people, mine, practice, locked, away } = table;
  const { title } = gameInfo(game);
  const seated = !onWatch && (mine || hasRoom(table));
  const elsewhere = spare && mine;
  const sit = () => attempt(request("sit", { table: id }));
  const watch = () => {
    onWatch?.();
    attempt(request("watch", { table: id }));
  };
  return (
    <div class="row table-row" role="group" aria-label={`${title} table`}>
      <Emblem game={game} />
      <p>
        <b>{title}</b> <span class="chip">{standing(table)}</span>
        <small>
          {practice ? "Practice" : rulesLabel(table)}
          {people.length > 0 && (
            <>
              {" · "}
              <NameList names={people} />
            </>
          )}
        </small>
        {locked && <small>You can watch once you have played these cards.</small>}
      </p>
      {seated && !mine && <IconButton icon="eye" label="Watch" onClick={watch} />}
      {seated
        ? (
          <button type="button" class="button primary" onClick={sit}>
            {elsewhere ? "Play here" : mine ? "Return" : "Sit"}
          </button>
        )
        : !locked && <button type="button" class="button" onClick={watch}>Watch</button>}
      {elsewhere && <small class="elsewhere">{whereSeatIs(away)}</small>}
    </div>
  );
}
