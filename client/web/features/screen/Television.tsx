/** A big screen, which shows the room a table and the way in, and plays no seat. */

import { useEffect } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import { IS_TELEVISION } from "../../net/storage.ts";
import BigScreen from "./BigScreen.tsx";
import type { Screen } from "../../protocol/screen.ts";
import Leaders from "../profile/Leaders.tsx";
import { Table } from "../../app/table.tsx";
import { Sideboard } from "./Sideboard.tsx";
import { setTelevision } from "../../ui/television.ts";
import { DeviceCode } from "../../ui/DeviceCode.tsx";
import { useFollowing } from "./following.ts";
import { InviteCode } from "../../ui/InviteCode.tsx";
import { Door } from "../door/Door.tsx";
import { TableRow } from "../home/Tables.tsx";

export default function Television({ screen: { me, table, lobby, night } }: { screen: Screen }) {
  // A Daily's lobby is open to all, but its match will not be.
  const tables = lobby.filter(({ mode, locked, fixed }) => !locked && !fixed && mode !== "daily");
  // The winners stay up until people sit down to something else.
  const showsNight = night &&
    (night.stage !== "finished" || !tables.some(({ present }) => present));
  const pick = useFollowing(showsNight ? [] : tables, table?.id ?? null);
  useEffect(() => {
    // This gets it a key of its own, and a place in the owner's list.
    if (!me.psk) attempt(request("big_screen", { on: true }));
  }, [me]);

  if (showsNight) return <BigScreen night={night} />;
  if (table) return <Table sideboard={(match) => <Sideboard match={match} />} />;
  return (
    <Door instead={<Leaders />}>
      <InviteCode />
      {tables.map((card) => <TableRow key={card.id} table={card} onWatch={() => pick(card.id)} />)}
      <DeviceCode />
      {!IS_TELEVISION && (
        <button type="button" class="button" onClick={() => setTelevision(false)}>
          Leave the big screen
        </button>
      )}
    </Door>
  );
}
