/** For a big screen between matches: tonight, the season and all time, each in turn. */

import { useEffect, useState } from "preact/hooks";
import { gameInfo } from "../shell/wording.tsx";
import { Placings } from "./Placings.tsx";
import { spanTitle, useStandings } from "./spans.ts";

const TURN_MS = 10_000;
const MOST = 10;

/** With no `game`, it shows the one that was played last. */
export default function Leaders({ game = null }: { game?: string | null }) {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const spans = [
    useStandings(game, "tonight", null, turn),
    useStandings(game, "season", null, turn),
    useStandings(game, "all", null, turn),
  ].flatMap(({ value }) => value?.rows.length ? [value] : [])
    .filter(({ span, season }) => span !== "season" || season !== null);
  if (!spans.length) return null;
  const shown = spans[turn % spans.length];
  return (
    <section class="leaders" aria-label="Standings">
      <h2>
        {spanTitle(shown)} <small>{gameInfo(shown.game).title}</small>
      </h2>
      <Placings of={shown} most={MOST} />
    </section>
  );
}
