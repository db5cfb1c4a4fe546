/** Was this match fair? */

import { useStore } from "../../../net/store.ts";
import type { MatchSummary } from "../../../protocol/replies.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { NameList } from "../../../games/labels.tsx";
import { clockTime } from "../../../words/figures.ts";
import { gameInfo } from "../../../net/offered.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Download } from "./Download.tsx";
import { evidenceOn } from "./fetch-match.ts";
import { Answer, DailyCards, Findings, NotProtected, Part } from "./Sections.tsx";
import { addedBy, type Log, satIn } from "./log.ts";
import { auditMatch } from "./check-match.ts";
import { Strength } from "./Strength.tsx";

function About({ summary, log }: { summary: MatchSummary; log?: Log | null }) {
  const { id, game, started, players } = summary;
  const day = new Date(started).toLocaleDateString([], { dateStyle: "medium" });
  return (
    <>
      Match {id} · {gameInfo(game).title} · {day}, {clockTime(started)}
      <br />
      <NameList names={(log?.opened.seats ?? players).map(({ name }) => name)} />
    </>
  );
}

function Shufflers({ log, ownSeat }: { log: Log; ownSeat?: number }) {
  const { opened, shuffle } = log;
  const here = opened.seats.filter((seat) => addedBy(log, seat).value).length;
  const elsewhere = shuffle!.values.filter(Boolean).length - here;
  const partOf = (seat: number) =>
    seat === ownSeat
      ? "Added a number, from this device"
      : addedBy(log, opened.seats[seat]).value
      ? "Added a number"
      : addedBy(log, opened.seats[seat]).commitment
      ? "Sealed a number, but it was left out"
      : "Added no number";
  const row = (name: string, part: string) => (
    <li class="row">
      <Avatar name={name} />
      <p>
        <bdi>{name}</bdi>
        <small>{part}</small>
      </p>
    </li>
  );
  return (
    <Part title="Who shuffled">
      <p>
        Each player's device picks a secret number, and so does the host, the computer that runs the
        game. All are sealed, as if in envelopes, before any is opened. Together they decide every
        deal, so nobody can choose the cards without knowing everyone else's number first.
      </p>
      <ul class="rows">
        {row("Host", "Added a number")}
        {opened.seats.map(({ player, name }, seat) => player && row(name, partOf(seat)))}
        {elsewhere > 0 && row("Other tables", `${elsewhere} more added a number`)}
      </ul>
    </Part>
  );
}

export function MatchPage({ match, ofEarlier }: { match: number; ofEarlier: boolean }) {
  const { screen, verdicts } = useStore();
  // At its table the match goes on, and each round that ends gives more to check.
  const progress = screen!.table?.match === match && [screen!.table.stage, Object.keys(verdicts)];
  const { value: audit, error } = useAnswer(
    async () => auditMatch(await evidenceOn(match), ofEarlier),
    [`${progress}`],
  );
  if (!audit) return <Waiting error={error} />;
  const { answer, findings, summary, log, ownSeat } = audit;
  const about = summary ? <About summary={summary} log={log} /> : `Match ${match}`;
  const source = log?.shuffle
    ? <Shufflers log={log} ownSeat={ownSeat} />
    : log?.opened.day && <DailyCards />;
  return (
    <>
      <Answer answer={answer} about={about} />
      <Findings findings={findings} source={source} />
      {summary && log && <Strength match={summary} played={satIn(log, screen!.me.player)} />}
      {summary && <NotProtected isDaily={summary.day !== null} />}
      <Download audit={audit} />
    </>
  );
}
