/** What bots make with a match's own cards, filled in as the host works it out. */

import { onlineLink } from "../../net/connection.ts";
import { type Line, ScoreTable } from "../../games/ScoreTable.tsx";
import { useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import { requestAbout } from "../../ui/upload.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { sentences, t, worded } from "../../words/catalogue.ts";
import { roundName } from "../../words/labels.ts";
import { figure, percent, signed } from "../../words/figures.ts";
import { namesOfSitters } from "../../words/names.ts";

const compared = (made: number, par?: number) =>
  par === undefined
    ? [figure(made), "…", ""]
    : [figure(made), figure(par), <b key="gap">{signed(made - par)}</b>];

function Comparison({ of, lines }: { of: string; lines: Line[] }) {
  return (
    <ScoreTable
      kind="par"
      heads={[of, t("par-made"), t("common-par"), "+/−"]}
      lines={lines}
    />
  );
}

/** It goes round by round for the side of `seat`. */
export default function Par({ match, seat }: { match: number | null; seat: number }) {
  const { par, me } = useStore().screen!;
  const ask = () => requestAbout("get_par", { match }).then(() => true);
  const { value: asked, error } = useAnswer(ask, [match, onlineLink()]);
  if (!asked || !par || par.failed) {
    return <Waiting error={error ?? (par?.failed ? worded(par.failed) : undefined)} />;
  }

  const { game, level, players, sides, made, points, percents } = par;
  const own = players.findIndex(({ player }) => player !== null && player === me.player);
  const names = namesOfSitters(players, own);
  const nameOf = (side: number) =>
    names.of(...[...sides.keys()].filter((at) => sides[at] === side));
  const working = points.length < made.length;
  const soFar = (rounds: typeof made, side: number) =>
    rounds.slice(0, points.length).reduce((sum, round) => sum + round[side], 0);
  const totals = made[0].map((_, side) => ({
    name: side in percents
      ? t("par-share", { name: nameOf(side), percent: percent(percents[side]) })
      : nameOf(side),
    cells: compared(soFar(made, side), soFar(points, side)),
    mine: side === sides[seat],
  }));
  const rounds = made.map((round, index) => ({
    name: roundName(game, index + 1),
    cells: compared(round[sides[seat]], points[index]?.[sides[seat]]),
  }));
  return (
    <>
      <p role="status">
        {working
          ? t("par-playing", { game, level, round: points.length + 1, rounds: made.length })
          : t("par-is", { level })}
      </p>
      {working && (
        <progress value={points.length} max={made.length} aria-label={t("par-progress")} />
      )}
      {points.length > 0 && <Comparison of={t("par-in-all")} lines={totals} />}
      {made.length > 1 && <Comparison of={nameOf(sides[seat])} lines={rounds} />}
      <small class="muted">{sentences(par.method)}</small>
    </>
  );
}
