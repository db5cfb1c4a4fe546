/**
 * The screens that look back. They are fetched together, when the first is opened.
 *
 * What is chosen on a screen is in its address, so that it outlasts a replay and a reload.
 */

import { useEffect } from "preact/hooks";
import { stored } from "../net/storage.ts";
import { PastNights } from "../features/night/PastNights.tsx";
import { goTo } from "../ui/route.ts";
import { PersonPage } from "../features/profile/PersonPage.tsx";
import { StandingsPage } from "../features/profile/StandingsPage.tsx";
import { Daily } from "../features/history/Daily.tsx";
import { dateIn } from "../features/history/dates.ts";
import { GameRecords } from "../features/profile/GameRecords.tsx";
import { Matches } from "../features/history/Matches.tsx";
import { Records } from "../features/profile/Records.tsx";
import { Replay } from "../features/history/Replay.tsx";

const LISTS: Record<string, string> = {
  matches: "Past matches",
  daily: "The Daily",
  nights: "The card night",
};
/** The route of the list from which a replay was opened. */
const lastList = stored("last-list", ["matches"], "tab");

export default function Screens({ route }: { route: string[] }) {
  const [place, first, second, third] = route;
  useEffect(() => {
    if (place in LISTS) lastList.set(route);
  }, [route.join()]);

  if (place === "matches") {
    return <Matches game={first || null} player={second || null} day={dateIn(third) ?? ""} />;
  }
  if (place === "records") {
    if (!second) return <Records player={first} />;
    return <GameRecords player={first} game={second} month={dateIn(third)} />;
  }
  if (place === "standings") return <StandingsPage route={route.slice(1)} />;
  if (place === "person") return <PersonPage game={first} player={second} />;
  if (place === "daily") {
    return <Daily game={first} day={dateIn(second)} atBoard={route.at(-1) === "board"} />;
  }
  if (place === "nights") return <PastNights route={route} />;
  const list = lastList.get();
  return (
    <Replay
      key={first}
      match={Number(first) || null}
      reviewing={second === "review"}
      from={[LISTS[list[0]], () => goTo(...list)]}
    />
  );
}
