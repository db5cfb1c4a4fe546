/** The figures of one record. */

import type { Friend, PlayerRecord } from "../../protocol/replies.ts";
import { capital } from "../../words/english.ts";
import { figure } from "../../words/figures.ts";
import { Figures } from "../history/Figures.tsx";

export const mainFigures = ({ matches, wins }: PlayerRecord) => ({
  "Matches": matches,
  "Wins": wins,
  "Win rate": `${Math.round(100 * wins / matches)}%`,
});

function Friends({ friends }: { friends: readonly Friend[] }) {
  const outOf = (won: number, played: number) => played ? `${won} of ${played}` : "–";
  return (
    <table class="score-table friends">
      <thead>
        <tr>
          <th scope="col">Friend</th>
          <th scope="col">Won together</th>
          <th scope="col">Finished above</th>
        </tr>
      </thead>
      <tbody>
        {friends.map(({ player, name, beside, won_beside, against, won_against }) => (
          <tr key={player}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{outOf(won_beside, beside)}</td>
            <td>{outOf(won_against, against)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function RecordFigures({ record }: { record: PlayerRecord }) {
  const { streak, best_streak, best_score, tally, friends } = record;
  return (
    <>
      <Figures
        of={{
          ...mainFigures(record),
          "Wins in a row": streak,
          "Most in a row": best_streak,
          "Best score": figure(best_score),
        }}
      />
      <dl class="counts">
        {Object.entries(tally).map(([label, count]) => (
          <div key={label}>
            <dt>{capital(label)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {friends.length > 0 && <Friends friends={friends} />}
    </>
  );
}
