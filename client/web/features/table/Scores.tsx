/** The match's scores, and whether each deal stood up to checking. */

import { Icon } from "../../ui/Icon.tsx";
import { capital } from "../../words/english.ts";
import { figure, percent } from "../../words/figures.ts";
import { type Match, sidesOf } from "./match.ts";

export function Verdict({ match, round }: { match: Match; round: number }) {
  const verdict = match.verdicts[round];
  const warning = verdict?.ok === false ? verdict.text : match.openingFault;
  const text = warning ?? verdict?.text;
  const stored = match.table.match;
  const when = match.table.shuffle?.shared ? "until every table has played it" : "yet";
  if (!text) return stored === null ? null : <p class="verdict muted">Deal not checked {when}</p>;
  return (
    <p class={warning ? "verdict bad" : "verdict gain"} role={warning ? "alert" : undefined}>
      <a href={stored === null ? undefined : `#/fair/${stored}`}>
        <Icon name={warning ? "warning" : "shield"} /> {text}
      </a>
    </p>
  );
}

export function RoundScore({ match, round }: { match: Match; round: number }) {
  const { game, play, players, names } = match;
  return (
    <>
      <game.RoundScore view={play!.view} players={players} names={names} round={round} />
      <Verdict match={match} round={round} />
    </>
  );
}

export function Standings({ match }: { match: Match }) {
  const { table, play, names } = match;
  const totals = play?.view.totals ?? [];
  const sides = sidesOf(table).map((seats, side) => {
    const total = totals[side] ?? 0;
    return { seats, total, merit: table.percents[side] ?? total };
  });
  return (
    <table class="score-table standings" aria-label="Standings">
      <tbody>
        {sides.sort((a, b) => b.merit - a.merit).map(({ seats, total, merit }) => (
          <tr key={seats[0]} class={seats.includes(names.me!) ? "mine" : ""}>
            <th scope="row">
              {play?.view.winners.includes(seats[0]) && <Icon name="crown" />} {names.all(seats)}
            </th>
            {table.percents.length > 0 && <td class="muted">{figure(total)}</td>}
            <td>
              <b>{table.percents.length ? percent(merit) : figure(total)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For someone who left a seat, or ended the match in one whose result is not theirs. */
export function Uncredited({ match: { table, names, me } }: { match: Match }) {
  if (table.abandoned || me.player === null || me.big_screen) return null;
  const counted = table.counts_for.indexOf(me.player);
  const seat = counted < 0 ? table.seat : counted;
  if (seat === null || seat === names.me) return null;
  return (
    <p class="uncredited muted">
      {counted < 0
        ? "You did not make most of your seat's moves, so its result is not yours."
        : "You did not make most of your seat's moves, but its loss still counts as yours."}
    </p>
  );
}

/** Each finished round, which opens to explain its points. */
export function Rounds({ match, latestOnly }: { match: Match; latestOnly?: boolean }) {
  const { game, play, info, verdicts } = match;
  const rounds = play ? game.points(play.view).map((_, index) => index + 1).reverse() : [];
  return (
    <div>
      {rounds.slice(0, latestOnly ? 1 : undefined).map((round) => (
        <details key={round} class="fold" open={!latestOnly && round === rounds.length}>
          <summary>
            {capital(info.round_word)} {round}
            {verdicts[round]?.ok === false && <b class="loss">: the deal failed its check</b>}
          </summary>
          <RoundScore match={match} round={round} />
        </details>
      ))}
    </div>
  );
}

export function Scores({ match }: { match: Match }) {
  return (
    <>
      <Standings match={match} />
      <Rounds match={match} />
      {!match.table.fixed && <match.parts.Tonight game={match.table.game} />}
    </>
  );
}
