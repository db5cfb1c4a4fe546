/** What bots make with a match's own cards, filled in as the host works it out. */

import { onlineLink } from "../../net/connection.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { t, worded } from "../../words/catalogue.ts";
import { roundName } from "../../words/labels.ts";
import { Names, sitterName } from "../../words/names.ts";
import { figure, percent, signed } from "../../words/figures.ts";
import { haveUploaded } from "../../ui/upload.ts";

interface Line {
  label: string;
  made: number;
  par?: number;
  mine?: boolean;
}

function Comparison({ of, lines }: { of: string; lines: Line[] }) {
  const heads = [of, t("par-made"), t("common-par"), "+/−"];
  return (
    <table class="score-table par">
      <thead>
        <tr>{heads.map((text) => <th key={text} scope="col">{text}</th>)}</tr>
      </thead>
      <tbody>
        {lines.map(({ label, made, par, mine }, index) => (
          <tr key={index} class={mine ? "mine" : ""}>
            <th scope="row">{label}</th>
            <td>{figure(made)}</td>
            <td>{par === undefined ? "…" : figure(par)}</td>
            <td>{par !== undefined && <b>{signed(made - par)}</b>}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** It goes round by round for the side of `seat`. */
export default function Par({ match, seat }: { match: number | null; seat: number }) {
  const { par, me } = useStore().screen!;
  const { value: asked, error } = useAnswer(async () => {
    if (match === null) await haveUploaded();
    await request("get_par", { match });
    return true;
  }, [match, onlineLink()]);
  if (!asked || !par || par.failed) {
    return <Waiting error={error ?? (par?.failed ? worded(par.failed) : undefined)} />;
  }

  const { game, level, players, sides, made, points, percents } = par;
  const own = players.findIndex(({ player }) => player !== null && player === me.player);
  const names = new Names(
    players.map((each) => ({ name: sitterName(each) })),
    own < 0 ? null : own,
  );
  const nameOf = (side: number) =>
    names.of(...[...sides.keys()].filter((at) => sides[at] === side));
  const working = points.length < made.length;
  const soFar = (rounds: typeof made, side: number) =>
    rounds.slice(0, points.length).reduce((sum, round) => sum + round[side], 0);
  const totals = made[0].map((_, side) => ({
    label: side in percents
      ? t("par-share", { name: nameOf(side), percent: percent(percents[side]) })
      : nameOf(side),
    made: soFar(made, side),
    par: soFar(points, side),
    mine: side === sides[seat],
  }));
  const rounds = made.map((round, index) => ({
    label: roundName(game, index + 1),
    made: round[sides[seat]],
    par: points[index]?.[sides[seat]],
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
      <small class="muted">{par.method.map((fact) => worded(fact)).join(" ")}</small>
    </>
  );
}
