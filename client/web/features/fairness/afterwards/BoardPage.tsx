/** Is this Daily's board right? */

import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../../../ui/asking.ts";
import { Waiting } from "../../../ui/Waiting.tsx";
import { gameInfo } from "../../../net/offered.ts";
import { Avatar } from "../../../ui/Avatar.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { counted } from "../../../words/english.ts";
import { dayLabel, figure } from "../../../words/figures.ts";
import { checkBoard, type Row, rowsOf } from "./check-board.ts";
import { gatherEvidence } from "./fetch-board.ts";
import { answerFrom, type Finding, passed, unknown, WRONG_DAY } from "./findings.ts";
import { Answer, DailyCards, Findings, NotProtected, Part } from "./Sections.tsx";

const LOCKED = unknown(
  "Finish this Daily first",
  "Checking the board would show the cards, so only someone who has finished the Daily can.",
);

function answerFor(rows: Row[], findings: Finding[]): Finding {
  const checked = `It checked ${counted(rows.length, "result")}.`;
  return answerFrom(
    findings,
    () =>
      findings.includes(WRONG_DAY)
        ? unknown("No fault found", WRONG_DAY.detail)
        : rows.length
        ? passed(
          "Yes, as far as this device can see.",
          `${checked} Same cards for all, and no score is wrong. It sees only the matches that the host lists.`,
        )
        : unknown("Nobody is on this board"),
  );
}

function Matches({ rows }: { rows: Row[] }) {
  return (
    <Part title="Each match and its proof">
      <ul class="rows">
        {rows.map(({ match, player, name, score }) => (
          <li key={player + match}>
            <a class="row" href={`#/fair/${match}`}>
              <Avatar name={name} />
              <p>
                <bdi>{name}</bdi>
              </p>
              <b class="score">{figure(score)}</b>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function BoardPage({ game, day }: { game: string; day: string }) {
  const [progress, setProgress] = useState("Loading…");
  const isShown = useRef(true);
  useEffect(() => () => isShown.current = false, []);
  const { value, error } = useAnswer(async () => {
    const evidence = await gatherEvidence(game, day, (done, of) => {
      setProgress(`Checking match ${done + 1} of ${of}…`);
      return isShown.current;
    });
    if (!evidence) return { rows: [], findings: [], answer: LOCKED };
    const [rows, findings] = [rowsOf(evidence.board), checkBoard(evidence)];
    return { rows, findings, answer: answerFor(rows, findings) };
  }, []);
  if (error) return <Waiting error={error} />;
  if (!value) return <p class="waiting">{progress}</p>;
  return (
    <>
      <Answer answer={value.answer} about={`Daily ${gameInfo(game).title} · ${dayLabel(day)}`} />
      <Findings findings={value.findings} source={<DailyCards />} />
      <NotProtected isDaily />
      {value.rows.length > 0 && <Matches rows={value.rows} />}
    </>
  );
}
