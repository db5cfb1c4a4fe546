/** The seats of a table that has not started, drawn around it as they will be played. */

import { useState } from "preact/hooks";
import { Emblem } from "../../games/Emblem.tsx";
import { useStore } from "../../net/store.ts";
import type { Me, TableView } from "../../protocol/screen.ts";
import { ask } from "../../ui/asking.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { t } from "../../words/catalogue.ts";

const SeatSheet = onDemand(() => import("./SeatSheet.tsx"));

/** From this many seats, the corners are used too. */
const CROWD = 8;

/** Whether this is a watcher who could play, if only a seat were free. */
export const isShutOut = ({ seat, seats }: TableView, me: Me) =>
  me.player !== null && !me.spare && seat === null && seats.every(({ player }) => player);

function notesOn({ seats, seat: mine }: TableView, seat: number) {
  const { player, level, away, side } = seats[seat];
  return [
    !player && t("players-bot", { level }),
    seat === mine ? t("common-you") : away && t("common-away"),
    mine !== null && seat !== mine && side === seats[mine].side && t("lobby-partner"),
  ].filter(Boolean);
}

/** In a grid of three columns, with seat 0 at the bottom. A row grows to fit its words. */
function cellOf(seat: number, seats: number): string {
  const perSide = (seats - 1) >> 1;
  const above = seats < CROWD && seats % 2 === 0 ? 1 : 0;
  if (seat === 0) return `${above + perSide + (seats < CROWD ? 1 : 0)} / 2`;
  if (seat <= perSide) return `${above + perSide + 1 - seat} / 1`;
  return 2 * seat === seats ? "1 / 2" : `${above + perSide + 1 - (seats - seat)} / 3`;
}

export function Seating({ table, leading }: { table: TableView; leading: boolean }) {
  const [chosen, choose] = useState<number | null>(null);
  const { me } = useStore().screen!;
  const { seats, leader } = table;
  // A full table's watcher waits for the next seat that is freed, which the leader is offered.
  const mayAskFor = (seat: number) => seats[seat].away && isShutOut(table, me);
  const tap = (seat: number) => {
    if (leading) choose(seat);
    else if (!seats[seat].player) ask("sit", { table: table.id, seat });
    else if (mayAskFor(seat)) ask("join_next", { wanted: true });
  };
  const inPairs = new Set(seats.map(({ side }) => side)).size < seats.length;
  return (
    <div class="seating" role="group" aria-label={t("lobby-seats")}>
      <div class={seats.length > 5 ? "chairs many" : "chairs"}>
        <div class="seating-top rail">
          <Emblem game={table.game} />
        </div>
        {seats.map(({ player, name, side }, seat) => (
          <button
            key={seat}
            type="button"
            class={`chair ${player ? "taken" : "free"} ${inPairs ? `side-${side}` : ""}`}
            style={{ "--cell": cellOf(seat, seats.length) }}
            aria-disabled={!leading && !!player && !mayAskFor(seat)}
            onClick={() => tap(seat)}
          >
            <span class="sr-only">{t("common-seat", { number: seat + 1 })}</span>
            <Avatar name={name} bot={!player} />
            <span class="chair-plate">
              <b>
                {player && player === leader && <Icon name="crown" />}
                {player ? <bdi class="name">{name}</bdi> : t("lobby-free")}
              </b>
              {notesOn(table, seat).map((note) => <small key={note}>{note}</small>)}
            </span>
          </button>
        ))}
      </div>
      {leading && chosen !== null && chosen < seats.length && (
        <SeatSheet
          table={table}
          seat={chosen}
          onClose={() => choose(null)}
        />
      )}
    </div>
  );
}
