/** Is this Daily's board right? */

import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../../net/store.ts";
import { useAnswer } from "../../../ui/asking.ts";
import { LinkRow, Person } from "../../../ui/Row.tsx";
import { Waiting } from "../../../ui/Waiting.tsx";
import { fact, t } from "../../../words/catalogue.ts";
import { dayLabel, figure } from "../../../words/figures.ts";
import { gameTitle } from "../../../words/labels.ts";
import { checkBoard, type Row, rowsOf } from "./check-board.ts";
import { auditMatch } from "./check-match.ts";
import { Downloads } from "./Download.tsx";
import { gatherEvidence } from "./fetch-board.ts";
import { evidenceOn } from "./fetch-match.ts";
import { answerFrom, type Finding, passed, unknown, WRONG_DAY } from "./findings.ts";
import { Answer, Checks, Topic } from "./Sections.tsx";
import { Strength } from "./Strength.tsx";

function answerFor({ length: count }: Row[], findings: Finding[]): Finding {
  const best = count ? passed(fact("fair-yes-board", { count })) : unknown("fair-empty-board");
  return answerFrom(findings, findings.includes(WRONG_DAY) ? unknown("fair-unsure-day") : best);
}

function OwnMatch({ match }: { match: number }) {
  const { value: audit } = useAnswer(async () => auditMatch(await evidenceOn(match)), []);
  return audit && (
    <>
      {audit.summary && audit.log && <Strength match={audit.summary} log={audit.log} />}
      <Downloads audit={audit} action="fair-get-own-proof" />
    </>
  );
}

function Entries({ rows }: { rows: Row[] }) {
  return (
    <Topic title={t("fair-entries")}>
      <ul class="rows">
        {rows.map(({ match, player, name, score }) => (
          <li key={player + match}>
            <LinkRow href={`#/fair/${match}`}>
              <Person name={name} />
              <b class="score">{figure(score)}</b>
            </LinkRow>
          </li>
        ))}
      </ul>
    </Topic>
  );
}

export function BoardPage({ game, day }: { game: string; day: string }) {
  const me = useStore().screen!.me.player;
  const [progress, setProgress] = useState<{ number: number; count: number }>();
  const isShown = useRef(true);
  useEffect(() => () => isShown.current = false, []);
  const { value, error } = useAnswer(async () => {
    const evidence = await gatherEvidence(game, day, (done, count) => {
      setProgress({ number: done + 1, count });
      return isShown.current;
    });
    if (!evidence) return { rows: [], findings: [], answer: unknown("fair-locked") };
    const [rows, findings] = [rowsOf(evidence.board), checkBoard(evidence)];
    return { rows, findings, answer: answerFor(rows, findings) };
  }, []);
  if (error || !value && !progress) return <Waiting error={error} />;
  if (!value) return <p class="waiting">{t("fair-progress", progress!)}</p>;
  const { rows, findings, answer } = value;
  const own = rows.find(({ player }) => player === me);
  return (
    <>
      <Answer answer={answer}>
        {t("daily-title", { game: gameTitle(game) })} · {dayLabel(day)}
      </Answer>
      {own && <OwnMatch match={own.match} />}
      <Checks findings={findings} isDaily>{rows.length > 0 && <Entries rows={rows} />}</Checks>
    </>
  );
}
