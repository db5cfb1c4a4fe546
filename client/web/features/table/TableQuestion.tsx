/** A question to the table: who asks what, who has yet to answer, and how it came out. */

import { useEffect, useRef, useState } from "preact/hooks";
import { useStore } from "../../net/store.ts";
import type { Question } from "../../protocol/screen.ts";
import { buzz, playSound } from "../../ui/sound.ts";
import { Prompt } from "../../ui/Prompt.tsx";
import { toast } from "../../ui/toasts.tsx";
import { isolated, listed } from "../../words/catalogue.ts";
import { Panel } from "./Curtain.tsx";
import { asking, attemptsLost, type Match } from "./match.ts";

/** What is asked for, and what a yes from everyone would do. */
const MATTERS: Record<Question["about"], { wish: string; cost: (match: Match) => string }> = {
  end: {
    wish: "to end the match",
    cost: (match) => `Nobody would win, and it would count for nobody. ${attemptsLost(match)}`,
  },
};

const namesOf = (people: Question["awaited"]) => people.map(({ name }) => isolated(name));

function whyRefused({ asker, awaited, refused_by }: Question, { table, me }: Match): string {
  if (refused_by) {
    const who = refused_by.player === me.player ? "You" : isolated(refused_by.name);
    return refused_by.player === asker.player ? `${who} withdrew the question` : `${who} said no`;
  }
  if (!table.seats.some(({ player }) => player === asker.player)) {
    return `${isolated(asker.name)} asked, and then left`;
  }
  return `${listed(namesOf(awaited))} did not answer in time`;
}

function Countdown({ question }: { question: Question }) {
  const [left, setLeft] = useState(question.seconds_left);
  useEffect(() => {
    const end = Date.now() + 1000 * question.seconds_left;
    const timer = setInterval(() => setLeft((end - Date.now()) / 1000), 250);
    return () => clearInterval(timer);
  }, [question]);
  // The host's clock stops with the host. A screen reader should not hear every second.
  const counting = useStore().status === "online" && left > 0;
  return counting
    ? <span class="chip" role="timer" aria-live="off">{Math.ceil(left)} s</span>
    : null;
}

function Open({ match, question }: { match: Match; question: Question }) {
  const { number, about, asker, awaited } = question;
  const me = match.table.seat === null ? null : match.me.player;
  const others = awaited.filter(({ player }) => player !== me);
  const [asks, owes] = [asker.player === me, others.length < awaited.length];
  useEffect(() => {
    if (!owes) return;
    playSound("turn");
    buzz();
  }, []);
  const answer = (yes: boolean, label: string, look = "") => (
    <button
      type="button"
      class={`button ${look}`}
      onClick={asking("answer", { question: number, yes })}
    >
      {label}
    </button>
  );
  const title = `${asks ? "You ask" : `${isolated(asker.name)} asks`} ${MATTERS[about].wish}`;
  const waiting = `Play waits for ${
    listed([...owes ? ["you"] : [], ...namesOf(others)])
  } to answer.`;
  if (match.me.big_screen) {
    const footer = (
      <p>
        {waiting} <Countdown question={question} />
      </p>
    );
    return <Panel title={title} icon="pause" footer={footer} />;
  }
  return (
    <Prompt label="Question to the table">
      <Countdown question={question} />
      <p>
        <b>{title}.</b> {MATTERS[about].cost(match)}
      </p>
      <p class="muted">{waiting} Silence is a no.</p>
      {owes && <div class="button-row">{answer(false, "No", "primary")}{answer(true, "Yes")}</div>}
      {asks && answer(false, "Withdraw")}
    </Prompt>
  );
}

export function TableQuestion({ match }: { match: Match }) {
  const { question } = match.table;
  // The host shows a refused question until the match ends, but it is news only once.
  const refused = question && !question.open ? question.number : null;
  const known = useRef(refused);
  useEffect(() => {
    if (refused && refused !== known.current) {
      toast(`${whyRefused(question!, match)}. The match goes on.`);
    }
    known.current = refused;
  }, [refused]);
  return question?.open ? <Open key={question.number} match={match} question={question} /> : null;
}
