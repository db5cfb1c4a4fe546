/** The screens that look back. They are fetched together, when the first is opened. */

import { Daily } from "./Daily.tsx";
import { Matches } from "./Matches.tsx";
import { Records } from "./Records.tsx";
import { Replay } from "./Replay.tsx";

export default function Screens({ route: [place, detail, part] }: { route: string[] }) {
  if (place === "matches") return <Matches />;
  if (place === "records") return <Records />;
  if (place === "daily") return <Daily game={detail} atBoard={part === "board"} />;
  return <Replay key={detail} match={Number(detail) || null} />;
}
