/** The match's scores, and whether each deal stood up to checking. */

import { Tonight } from "../../standings/index.ts";
import { Icon } from "../../ui/Icon.tsx";
import { capital, figure } from "../../words.ts";
import { countsAsDaily, type Match, sidesOf } from "./match.ts";

export function Verdict({ match, round }: { match: Match; round: number }) {
  const verdict = match.verdicts[round];
  const warning = verdict?.ok === false ? verdict.text : match.shuffleWarning;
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
  const sides = sidesOf(table).map((seats, side) => ({ seats, total: totals[side] ?? 0 }));
  return (
    <table class="score-table standings" aria-label="Standings">
      <tbody>
        {sides.sort((a, b) => b.total - a.total).map(({ seats, total }) => (
          <tr key={seats[0]} class={seats.includes(names.me!) ? "mine" : ""}>
            <th scope="row">
              {play?.view.winners.includes(seats[0]) && <Icon name="crown" />} {names.all(seats)}
            </th>
            <td>
              <b>{figure(total)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** For someone who ended the match in a seat whose result is not theirs. */
export function Uncredited({ match: { table, names } }: { match: Match }) {
  if (table.seat === null || table.seat === names.me || table.abandoned) return null;
  const bot = table.credited[table.seat].player === null;
  return (
    <p class="uncredited muted">
      Your seat's result goes to {names.of(table.seat)}
      {bot ? ", a bot: you did not make most of its moves." : ", who made most of its moves."}
      {countsAsDaily(table) && " It is still your Daily attempt."}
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
      <Tonight game={match.table.game} />
    </>
  );
}
