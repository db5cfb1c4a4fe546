/** For a television: the score, or between matches the standings, and the way in, beside the table. */

import { InviteCode } from "../../ui/InviteCode.tsx";
import { Leaders, Tonight } from "../profile/index.ts";
import type { Match } from "../table/match.ts";
import { Standings } from "../table/Scores.tsx";

export function Sideboard({ match }: { match: Match }) {
  const { game, stage } = match.table;
  return (
    <aside class="sideboard panel" aria-label="Score and invite">
      <div class="sideboard-scores">
        {stage === "lobby" || stage === "over" ? <Leaders game={game} /> : (
          <>
            <h2>{match.info.title}</h2>
            {match.play && <Standings match={match} />}
            <Tonight game={game} />
          </>
        )}
      </div>
      <div class="way-in">
        <InviteCode bare />
        <p>Scan to join</p>
      </div>
    </aside>
  );
}
