/** A big screen, which shows the room a table and the way in, and plays no seat. */

import { useEffect } from "preact/hooks";
import { request } from "../net/index.ts";
import { IS_TELEVISION } from "../net/storage.ts";
import BigScreen from "../night/BigScreen.tsx";
import type { Screen } from "../protocol/screen.ts";
import Leaders from "../standings/Leaders.tsx";
import { LiveTable, setTelevision } from "../table/index.ts";
import { attempt } from "./asking.ts";
import { DeviceCode } from "./DeviceCode.tsx";
import { useFollowing } from "./following.ts";
import { InviteCode } from "./InviteCode.tsx";
import { Door } from "./Page.tsx";
import { TableRow } from "./Tables.tsx";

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
  if (table) return <LiveTable />;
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
