/** Tells what has changed: in words to a screen reader, and by sound and buzz to everyone. */

import { useEffect, useRef, useState } from "preact/hooks";
import type { News } from "../../games/game.ts";
import { buzz, playSound } from "../../ui/sound.ts";
import { capital } from "../../words/english.ts";
import { isolated } from "../../words/catalogue.ts";
import { figure } from "../../words/figures.ts";
import { inRound, myTurn } from "../../board/scene.ts";
import { isCheered, type Match, outcome, sidesOf } from "./match.ts";

/** After a long absence, the last few things are all that is worth hearing. */
const MOST_AT_ONCE = 12;

function tableNews({ table: before }: Match, { table }: Match): News[] {
  const told: string[] = [];
  table.seats.forEach((seat, index) => {
    const was = before.seats[index];
    if (!was || index === table.seat || was.player !== seat.player) return;
    const name = isolated(seat.name);
    if (seat.hints > was.hints) told.push(`${name} took a hint.`);
    if (seat.away !== was.away) told.push(`${name} is ${seat.away ? "away" : "back"}.`);
    if (seat.stood_in && !was.stood_in) told.push(`A bot plays for ${name}.`);
  });
  if (table.paused_by !== before.paused_by) {
    told.push(
      table.paused_by === null ? "Play goes on." : `${isolated(table.paused_by)} paused the table.`,
    );
  }
  return told.map((text) => ({ text }));
}

function playNews(before: Match | null, after: Match): News[] {
  const { play, game, names, table, info } = after;
  if (!play || (before?.play?.tag === play.tag && before.play.version === play.version)) return [];
  const { view } = play;
  const earlier = before?.play?.tag === play.tag ? before.play : null;
  const was = earlier?.view.round === view.round ? earlier.view : null;

  const told = game.news(was, view, names).slice(-MOST_AT_ONCE);
  if (!was) told.unshift({ text: `${capital(info.round_word)} ${view.round}.`, sound: "deal" });
  if (
    view.totals.join() !== (earlier ?? play).view.totals.join() ||
    (was && inRound(was) && !inRound(view))
  ) {
    const totals = sidesOf(table).map((seats, side) =>
      `${names.all(seats)}: ${figure(view.totals[side])}`
    );
    told.push({ text: `The score is ${totals.join(", ")}.`, sound: "score" });
  }
  const stillOwing = was && myTurn(was) && was.phase === view.phase && earlier!.done === play.done;
  if (myTurn(view) && !stillOwing && !table.seats[view.seat!].stood_in) {
    told.push({ text: `${game.prompt(view, names)}.`, sound: "turn" });
  }
  return told;
}

/** In duplicate the winners come later than the last move. */
function resultNews(before: Match | null, after: Match): News[] {
  const result = (match: Match | null) => match?.play?.view.phase === "finished" && outcome(match);
  if (!result(after) || result(after) === result(before)) return [];
  return [{ text: `${result(after)}.`, sound: isCheered(after) ? "win" : undefined }];
}

export function Announcer({ match }: { match: Match }) {
  const before = useRef<Match | null>(null);
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  useEffect(() => {
    const told = [
      ...before.current ? tableNews(before.current, match) : [],
      ...playNews(before.current, match),
      ...resultNews(before.current, match),
    ];
    before.current = match;
    if (!told.length) return;
    for (const sound of new Set(told.map(({ sound }) => sound))) {
      if (sound) playSound(sound);
      if (sound === "turn") buzz();
    }
    const text = told.map(({ text }) => text).join(" ");
    setLines((old) => [...old.slice(-9), { id: (old.at(-1)?.id ?? 0) + 1, text }]);
  }, [match.table, match.play]);
  return (
    <div class="sr-only" role="log" aria-label="Moves">
      {lines.map(({ id, text }) => <p key={id}>{text}</p>)}
    </div>
  );
}
