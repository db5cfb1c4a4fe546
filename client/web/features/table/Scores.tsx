/** The match's scores: where each side stands, and how each round went. */

import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words/catalogue.ts";
import { figure, percent } from "../../words/figures.ts";
import { roundName } from "../../words/labels.ts";
import { type Match, sidesOf } from "./match.ts";

/** The sides from the first. In duplicate the percentage ranks them, and equals share a place. */
export function ranked({ table, play }: Match) {
  const sides = sidesOf(table).map((seats, side) => {
    const total = play?.view.totals[side] ?? 0;
    const won = !!play?.view.winners.includes(seats[0]);
    return { seats, total, won, merit: table.percents[side] ?? total };
  }).sort((a, b) => b.merit - a.merit);
  return sides.map((side) => ({
    ...side,
    place: 1 + sides.findIndex(({ merit }) => merit === side.merit),
  }));
}

export function Standings({ match }: { match: Match }) {
  const { table: { percents }, names } = match;
  return (
    <table class="score-table standings" aria-label={t("table-scores")}>
      <tbody>
        {ranked(match).map(({ seats, total, won, merit, place }) => (
          <tr key={seats[0]} class={seats.includes(names.me!) ? "mine" : ""}>
            <th scope="row">
              <span class="place">{won ? <Icon name="crown" /> : figure(place)}</span>
              <bdi class={seats.length > 1 ? "" : "name"}>{names.of(...seats)}</bdi>
            </th>
            {percents.length > 0 && <td class="muted">{figure(total)}</td>}
            <td>
              <b>{percents.length ? percent(merit) : figure(total)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each finished round from the latest, which opens to explain its points. */
export function Rounds({ match }: { match: Match }) {
  const { table, game, play, players, names, verdicts } = match;
  const rounds = play ? game.points(play.view).map((_, index) => index + 1).reverse() : [];
  return (
    <div>
      {rounds.map((round) => (
        <details key={round} class="fold" open={round === rounds.length}>
          <summary>
            {roundName(table.game, round)}{" "}
            {verdicts[round]?.ok === false && <b class="loss">{t("score-failed")}</b>}
          </summary>
          <game.RoundScore view={play!.view} players={players} names={names} round={round} />
        </details>
      ))}
    </div>
  );
}

export default function Scores({ match }: { match: Match }) {
  const { table, parts } = match;
  return (
    <>
      <Standings match={match} />
      <Rounds match={match} />
      {!table.fixed && <parts.Tonight game={table.game} />}
    </>
  );
}
