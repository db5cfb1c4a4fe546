/** Which screen is up. A table comes before everything else. */

import { useEffect } from "preact/hooks";
import { useStore } from "../net/index.ts";
import { IS_TELEVISION } from "../net/storage.ts";
import { NightPage } from "../night/index.tsx";
import { LiveTable } from "../table/index.ts";
import { Toasts } from "../ui/toasts.tsx";
import { Banners } from "./Banners.tsx";
import { DailyQuestions } from "./DailyQuestions.tsx";
import { FairnessPage, FairnessSheet } from "./Fairness.tsx";
import { Home } from "./Home.tsx";
import { Join } from "./Join.tsx";
import { Knocking } from "./Knocking.tsx";
import { Knocks } from "./Knocks.tsx";
import { Lobby } from "./Lobby.tsx";
import { onDemand } from "./OnDemand.tsx";
import { Door, Page } from "./Page.tsx";
import { useLostPracticeNotice } from "./practice.ts";
import { backTo, endDetour, HOME, onDetour, useRoute } from "./route.ts";
import { StayAwake } from "./StayAwake.tsx";
import { isStopped, Stopped } from "./Stopped.tsx";

const HISTORY = ["matches", "records", "standings", "person", "daily", "nights", "replay"];
const History = onDemand(
  () => import("../history/Screens.tsx"),
  (notice) => <Page title="Cardtable" back={backTo(HOME)}>{notice}</Page>,
);
const Television = onDemand(() => import("./Television.tsx"), (notice) => <Door>{notice}</Door>);

function CurrentScreen() {
  const { screen, status } = useStore();
  const route = useRoute();
  const detourIsOver = onDetour() && !!screen && screen.table?.stage !== "over";
  useEffect(() => {
    if (detourIsOver) endDetour();
  }, [detourIsOver]);
  useLostPracticeNotice(screen, status);
  if (!screen || isStopped(status)) return <Stopped status={status} />;
  const { me, table, host, night } = screen;
  if (me.big_screen && host) return <Television screen={screen} />;
  if (IS_TELEVISION) {
    return (
      <Door>
        <Knocking name="" claim="screen" />
      </Door>
    );
  }
  if (table?.stage === "over" && onDetour()) return <History route={route} />;
  if (table) return table.stage === "lobby" ? <Lobby table={table} /> : <LiveTable />;
  if (!me.player || !host) return <Join screen={screen} />;
  if (route[0] === "fair") return <FairnessPage route={route} />;
  if (HISTORY.includes(route[0])) return <History route={route} />;
  if (night && !route[0]) return <NightPage night={night} />;
  return <Home screen={screen} />;
}

export function App() {
  const { screen, status } = useStore();
  const watched = (screen?.table || screen?.me.big_screen) && !isStopped(status);
  return (
    <>
      <Banners />
      <CurrentScreen />
      {!isStopped(status) && <Knocks />}
      {!isStopped(status) && <DailyQuestions />}
      {!isStopped(status) && screen?.table && <FairnessSheet />}
      <Toasts />
      {watched && <StayAwake />}
    </>
  );
}
