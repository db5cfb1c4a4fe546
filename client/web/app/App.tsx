/** Which screen is up. A table comes before everything else. */

import { useEffect } from "preact/hooks";
import { useStore } from "../net/store.ts";
import { IS_TELEVISION } from "../net/storage.ts";
import { NightPage } from "./night.tsx";
import { Table } from "./table.tsx";
import { Toasts } from "../ui/toasts.tsx";
import { Banners } from "./Banners.tsx";
import { DailyQuestions } from "../features/table/DailyQuestions.tsx";
import { FairnessPage, FairnessSheet } from "../features/fairness/Frames.tsx";
import { Home } from "../features/home/Home.tsx";
import { Join } from "../features/door/Join.tsx";
import { Knocking } from "../features/door/Knocking.tsx";
import { Knocks } from "../features/people/Knocks.tsx";
import { Lobby } from "../features/lobby/Lobby.tsx";
import { onDemand } from "../ui/OnDemand.tsx";
import { Page } from "../ui/Page.tsx";
import { Door } from "../features/door/Door.tsx";
import { useLostPracticeNotice } from "../features/table/practice.ts";
import { backTo, endDetour, onDetour, toHome, useRoute } from "../ui/route.ts";
import { StayAwake } from "./StayAwake.tsx";
import { isStopped, Stopped } from "../features/door/Stopped.tsx";

const HISTORY = ["matches", "records", "standings", "person", "daily", "nights", "replay"];
const History = onDemand(
  () => import("./Past.tsx"),
  (notice) => <Page title="Cardtable" back={backTo(toHome())}>{notice}</Page>,
);
const Television = onDemand(
  () => import("../features/screen/Television.tsx"),
  (notice) => <Door>{notice}</Door>,
);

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
  if (table) return table.stage === "lobby" ? <Lobby table={table} /> : <Table />;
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
