/** Was this match fair? */

import { useStore } from "../net/index.ts";
import type { MatchSummary } from "../protocol/replies.ts";
import { useAnswer } from "../shell/asking.ts";
import { Waiting } from "../shell/Waiting.tsx";
import { clockTime, gameInfo, NameList } from "../shell/wording.tsx";
import { Avatar } from "../ui/Avatar.tsx";
import { Download } from "./Download.tsx";
import { Answer, DailyCards, Findings, NotProtected, Part } from "./Findings.tsx";
import type { Log } from "./log.ts";
import { auditMatch } from "./match.ts";
import { Strength } from "./Strength.tsx";

function About({ summary: { id, game, started, players } }: { summary: MatchSummary }) {
  const day = new Date(started).toLocaleDateString([], { dateStyle: "medium" });
  return (
    <>
      Match {id} · {gameInfo(game).title} · {day}, {clockTime(started)}
      <br />
      <NameList names={players.map(({ name }) => name)} />
    </>
  );
}

function Shufflers({ log: { opened, shuffle }, ownSeat }: { log: Log; ownSeat?: number }) {
  const partOf = (seat: number) =>
    seat === ownSeat
      ? "Added a number, from this device"
      : shuffle!.values[seat]
      ? "Added a number"
      : shuffle!.commitments[seat]
      ? "Sealed a number, but it was left out"
      : "Added no number";
  const people = opened.seats.flatMap(({ player, name }, seat) =>
    player ? [[name, partOf(seat)]] : []
  );
  return (
    <Part title="Who shuffled">
      <ul class="rows">
        {[["Host", "The computer that runs the game. Added a number"], ...people].map((
          [name, part],
        ) => (
          <li key={name + part} class="row">
            <Avatar name={name} />
            <p>
              <bdi>{name}</bdi>
              <small>{part}</small>
            </p>
          </li>
        ))}
      </ul>
      <p>
        Each picks a secret number and seals it, as if in an envelope. None is opened until all are
        sealed. Together the numbers decide every deal, so nobody can choose the cards without
        knowing all the others' numbers first. Bots add none.
      </p>
    </Part>
  );
}

export function MatchPage({ match }: { match: number }) {
  const { screen, verdicts } = useStore();
  // At its table the match goes on, and each round that ends gives more to check.
  const progress = screen!.table?.match === match && [screen!.table.stage, Object.keys(verdicts)];
  const { value: audit, error } = useAnswer(() => auditMatch(match), [`${progress}`]);
  if (!audit) return <Waiting error={error} />;
  const { answer, findings, summary, log, ownSeat } = audit;
  return (
    <>
      <Answer answer={answer} about={summary ? <About summary={summary} /> : `Match ${match}`} />
      {log?.shuffle && <Shufflers log={log} ownSeat={ownSeat} />}
      {log?.opened.day && <DailyCards />}
      <Findings findings={findings} />
      {summary && log && <Strength match={summary} />}
      {summary && <NotProtected />}
      <Download audit={audit} />
    </>
  );
}
