/** For a television: the score and the way in, beside the table. */

import { InviteCode } from "../../shell/InviteCode.tsx";
import type { Match } from "./match.ts";
import { Evening, Standings } from "./Scores.tsx";

export function Sideboard({ match }: { match: Match }) {
  return (
    <aside class="sideboard panel" aria-label="Score and invite">
      <div class="sideboard-scores">
        <h2>{match.info.title}</h2>
        {match.play && <Standings match={match} />}
        <Evening match={match} />
      </div>
      <div class="way-in">
        <InviteCode bare />
        <p>Scan to join</p>
      </div>
    </aside>
  );
}
