/** Which screen is up. A table comes before everything else. */

import { Daily } from "../history/Daily.tsx";
import { Matches } from "../history/Matches.tsx";
import { Records } from "../history/Records.tsx";
import { Replay } from "../history/Replay.tsx";
import { useStore } from "../net/index.ts";
import { IS_TELEVISION } from "../net/storage.ts";
import { LiveTable, useTelevision } from "../table/index.ts";
import { Toasts } from "../ui/toasts.tsx";
import { Banners } from "./Banners.tsx";
import { Home } from "./Home.tsx";
import { Join } from "./Join.tsx";
import { Lobby } from "./Lobby.tsx";
import { useRoute } from "./route.ts";
import { isStopped, Stopped } from "./Stopped.tsx";
import { Television } from "./Television.tsx";

function CurrentScreen() {
  const { screen, status } = useStore();
  const [place, detail, part] = useRoute();
  const television = useTelevision();
  if (!screen || isStopped(status)) return <Stopped status={status} />;
  const { me, table, host } = screen;
  if (IS_TELEVISION && host) return <Television screen={screen} />;
  if (table) {
    return table.stage === "lobby" && !television ? <Lobby table={table} /> : <LiveTable />;
  }
  if (!me.player || !host) return <Join screen={screen} />;
  if (place === "matches") return <Matches />;
  if (place === "records") return <Records />;
  if (place === "daily") return <Daily game={detail} atBoard={part === "board"} />;
  if (place === "replay") return <Replay key={detail} match={Number(detail) || null} />;
  return <Home screen={screen} />;
}

export function App() {
  return (
    <>
      <Banners />
      <CurrentScreen />
      <Toasts />
    </>
  );
}
