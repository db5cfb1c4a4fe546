/** One past match, which leads with how the reader did. */

import { Emblem } from "../../games/Emblem.tsx";
import { rulesLabel } from "../../games/labels.ts";
import type { MatchSummary } from "../../protocol/replies.ts";
import { dateOf } from "../../ui/dates.ts";
import { linkTo } from "../../ui/route.ts";
import { listed, t, worded } from "../../words/catalogue.ts";
import { clockTime, dayLabel, figure, percent } from "../../words/figures.ts";
import { dotted, gameTitle } from "../../words/labels.ts";
import { sitterName } from "../../words/names.ts";
import { ownSeat } from "./own-seat.ts";

/** What decided the match, with the score of `seat` first and the rest from the best down. */
function scoresOf({ totals, percents, sides }: MatchSummary, seat: number | null): number[] {
  const scores = [...percents.length ? percents : totals];
  const own = seat === null ? [] : scores.splice(sides[seat], 1);
  return [...own, ...scores.sort((a, b) => b - a)];
}

function outcome(match: MatchSummary, seat: number | null): string {
  const { status, winners, players } = match;
  if (status !== "finished" || !winners.length) return t(`past-${status}`);
  if (winners.length === players.length) return t("past-draw");
  if (seat === null) {
    const names = winners.map((winner) => sitterName(players[winner]));
    const arePeople = winners.some((winner) => players[winner].player);
    return arePeople ? t("past-winners", { names }) : t("past-bots-won", { count: names.length });
  }
  const who = players[seat].player ? "you" : "stand_in";
  if (winners.includes(seat)) return t("past-won", { who });
  const scores = scoresOf(match, seat);
  const place = 1 + scores.filter((score) => score > scores[0]).length;
  const sides = scores.length;
  return sides > 2 ? t("past-placed", { who, place, sides }) : t("past-lost", { who });
}

/** "70 to 60" reads as the whole result, so with more than two sides one score stands alone. */
function Score({ match, seat }: { match: MatchSummary; seat: number | null }) {
  const [first, second, third] = scoresOf(match, seat);
  const written = match.percents.length ? percent : figure;
  const isLevel = first === second && match.status === "finished";
  const against = isLevel ? t("past-each") : t("past-against", { score: written(second) });
  const unit = written === figure && t("past-points", { count: first });
  return (
    <b class="score">
      {written(first)} <small>{third === undefined ? against : unit}</small>
    </b>
  );
}

function kindOf(match: MatchSummary): string {
  if (match.night === null) return match.practice ? t("past-practice") : rulesLabel(match);
  return t(match.par ? "past-par" : match.percents.length ? "night-duplicate" : "common-night");
}

export function MatchRow({ match }: { match: MatchSummary }) {
  const { id, game, day, started, players, practising, why_locked } = match;
  const seat = ownSeat(players);
  const people = day
    ? match.attempted_by
    : players.filter(({ player, began }) => player ?? began).map(sitterName);
  const about = dotted(
    gameTitle(game),
    kindOf(match),
    day && day !== dateOf(started) && dayLabel(day),
    practising.length && t("past-practising", { names: practising }),
  );
  const won = match.winners.includes(seat!) && match.winners.length < players.length;
  return (
    <li>
      <a class="row table-row" href={why_locked ? undefined : linkTo("replay", id)}>
        <Emblem game={game} />
        <p>
          <b class={won ? "gain" : ""}>{outcome(match, seat)}</b>
          <small>{about}</small>
          <small>{clockTime(started)} · {listed(people) || t("past-bots")}</small>
          {why_locked && <small>{worded(why_locked)}</small>}
        </p>
        {match.rounds > 0 && !why_locked && <Score match={match} seat={seat} />}
      </a>
    </li>
  );
}
