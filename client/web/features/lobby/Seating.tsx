/** The seats of a table that has not started, drawn around it as they will be played. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { Me, TableView } from "../../protocol/screen.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { capital } from "../../words/english.ts";
import { levelChoices } from "../../games/labels.tsx";
import { hostLevels, noMaster } from "../../net/offered.ts";

const sit = (table: TableView, seat: number) => attempt(request("sit", { table: table.id, seat }));

/** Whether this is a watcher who could play, if only a seat were free. */
export const isShutOut = ({ seat, seats }: TableView, me: Me) =>
  me.player !== null && !me.spare && seat === null && seats.every(({ player }) => player);

/** What the table's leader can do with a seat. */
function SeatSheet(
  { table, seat, onClose }: { table: TableView; seat: number; onClose: () => void },
) {
  const { player, name, level } = table.seats[seat];
  const choice = (label: ComponentChildren, act: () => Promise<unknown>) => (
    <button
      type="button"
      class="button"
      onClick={() => attempt(act()).then(onClose)}
    >
      {label}
    </button>
  );
  return (
    <Sheet title={`Seat ${seat + 1}`} onClose={onClose}>
      <div class="row">
        <Avatar name={name} bot={!player} />
        <p>
          <b>
            <bdi>{name}</bdi>
          </b>
          {!player && <small>This bot plays unless someone sits here.</small>}
        </p>
      </div>
      {!player && table.mode !== "daily" && (
        <Segments
          label="This bot's level"
          value={level}
          choices={levelChoices(hostLevels()).filter(([each]) => each !== "master" || !noMaster())}
          onChange={(level) => attempt(request("set_level", { seat, level }))}
        />
      )}
      {!player && noMaster() && <small class="muted">{noMaster()}</small>}
      {!player && choice("Sit here", () => request("sit", { table: table.id, seat }))}
      {player && table.seats.map((sitter, other) =>
        other !== seat && choice(
          sitter.player
            ? (
              <span>
                Swap with <bdi>{sitter.name}</bdi>
              </span>
            )
            : `Move to seat ${other + 1}`,
          () => request("swap", { seat, other }),
        )
      )}
      {player && seat !== table.seat && choice("Free this seat", () => request("unseat", { seat }))}
    </Sheet>
  );
}

function roleOf({ seats, seat: mine }: TableView, seat: number): string {
  if (seat === mine) return "You";
  if (seats[seat].away) return "Away";
  return mine !== null && seats[seat].side === seats[mine].side ? "Partner" : "";
}

/** An oval has no room for this many chairs, so they go into its corners too. */
const CROWDS: Record<number, (readonly [x: number, y: number])[]> = {
  8: [[0, 1], [-0.9, 0.8], [-1, 0], [-0.9, -0.8], [0, -1]],
  9: [[0, 1], [-0.8, 0.98], [-1, 0.3], [-1, -0.38], [-0.42, -1]],
  10: [[0, 1], [-0.82, 1], [-1, 0.333], [-1, -0.333], [-0.82, -1], [0, -1]],
};

/** From -1 to 1 each way. Seat 0 is at the bottom, and the right half mirrors the left. */
function placeOf(seat: number, seats: number): readonly [x: number, y: number] {
  const left = CROWDS[seats];
  const angle = 2 * Math.PI * seat / seats;
  if (!left) return [-Math.sin(angle), Math.cos(angle)];
  return left[seat] ?? [-left[seats - seat][0], left[seats - seat][1]];
}

interface Props {
  table: TableView;
  leading: boolean;
  children: ComponentChildren;
}

export function Seating({ table, leading, children }: Props) {
  const [chosen, choose] = useState<number | null>(null);
  const { me } = useStore().screen!;
  const { seats, leader } = table;
  // A full table's watcher waits for the next seat that is freed, which the leader is offered.
  const mayAskFor = (seat: number) => seats[seat].away && isShutOut(table, me);
  const tap = (seat: number) => {
    if (leading) choose(seat);
    else if (!seats[seat].player) sit(table, seat);
    else if (mayAskFor(seat)) attempt(request("join_next", { wanted: true }));
  };
  const inPairs = new Set(seats.map(({ side }) => side)).size < seats.length;
  return (
    <div
      class={seats.length in CROWDS ? "seating crowded" : "seating"}
      role="group"
      aria-label="Seats"
    >
      <div class="seating-top rail">{children}</div>
      {seats.map(({ player, name, level, side }, seat) => {
        const [x, y] = placeOf(seat, seats.length);
        const role = roleOf(table, seat);
        return (
          <button
            key={seat}
            type="button"
            class={`chair ${player ? "taken" : "free"} ${inPairs ? `side-${side}` : ""}`}
            style={{ "--x": x.toFixed(3), "--y": y.toFixed(3) }}
            aria-disabled={!leading && !!player && !mayAskFor(seat)}
            onClick={() => tap(seat)}
          >
            <span class="sr-only">Seat {seat + 1}:</span>
            <Avatar name={name} bot={!player} />
            <b>
              {player && player === leader && <Icon name="crown" />}
              {player ? <bdi>{name}</bdi> : "Free seat"}
            </b>
            {!player && <small>{capital(level)} bot</small>}
            {role && <span class="chair-role">{role}</span>}
          </button>
        );
      })}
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
