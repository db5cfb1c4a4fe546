/** The parts that a match's page and a board's page share. */

import type { ComponentChildren } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import type { Finding } from "./findings.ts";

const MARKS = {
  passed: ["check", "Passed"],
  failed: ["close", "Failed"],
  warned: ["warning", "Warning"],
  unknown: ["help", "Not known"],
} as const;

export function Part({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Answer({ answer, about }: { answer: Finding; about: ComponentChildren }) {
  const { state, title, detail } = answer;
  return (
    <section class={`panel stack centred answer ${state}`} aria-label="The answer">
      <Icon name={state === "passed" ? "shield" : state === "unknown" ? "help" : "warning"} />
      <div class="stack" role={state === "failed" ? "alert" : "status"}>
        <h2>{title}</h2>
        {detail && <p>{detail}</p>}
      </div>
      <small class="muted">{about}</small>
    </section>
  );
}

function List({ title, findings }: { title: string; findings: Finding[] }) {
  // A fault that was seen during play is often found again in the proof.
  const distinct = [...new Map(findings.map((finding) => [finding.title, finding])).values()];
  if (!distinct.length) return null;
  return (
    <Part title={title}>
      <ul class="stack findings">
        {distinct.map(({ state, title, detail, command }) => (
          <li key={title} class={state}>
            <Icon name={MARKS[state][0]} />
            <p>
              <span class="sr-only">{`${MARKS[state][1]}: `}</span>
              <b>{title}</b> {detail && <small>{detail}</small>}
              {command && <Command text={command} />}
            </p>
          </li>
        ))}
      </ul>
    </Part>
  );
}

function WhatToDo() {
  return (
    <Part title="What to do">
      <ul class="stack">
        <li>Show this page to the host's owner.</li>
        <li>
          On the host's computer, <Command text="cardtable audit" /> names the fault, and{" "}
          <Command text="cardtable rebuild" /> mends a wrong list or board.
        </li>
        <li>If the match's page offers a download at its foot, keep it. It is your evidence.</li>
      </ul>
    </Part>
  );
}

/** `source` says where the cards came from. Only a failure goes before it. */
export function Findings({ findings, source }: { findings: Finding[]; source: ComponentChildren }) {
  const only = (wanted: Finding["state"]) => findings.filter(({ state }) => state === wanted);
  const hasFailed = only("failed").length > 0;
  return (
    <>
      {hasFailed ? <WhatToDo /> : source}
      <List
        title="What this device checked"
        findings={[...only("failed"), ...only("warned"), ...only("passed")]}
      />
      {hasFailed && source}
      <List title="What it cannot know" findings={only("unknown")} />
    </>
  );
}

/** It wraps between its words, and never at a hyphen. */
export function Command({ text }: { text: string }) {
  return (
    <code>{text.split(" ").flatMap((word, n) => [n ? " " : "", <span key={n}>{word}</span>])}</code>
  );
}

export function DailyCards() {
  return (
    <Part title="Where the cards come from">
      <p>
        Nobody shuffles a Daily. Its cards are worked out from the date, by a recipe that is the
        same everywhere. So the host cannot choose them, and everyone gets the same deal.
      </p>
    </Part>
  );
}

export function NotProtected({ isDaily }: { isDaily: boolean }) {
  return (
    <Part title="What is not protected">
      <ul class="stack">
        <li>Whoever owns the host computer could look at every hand.</li>
        {isDaily && (
          <li>Anyone can work out a Daily's cards ahead, or play it first under another name.</li>
        )}
        <li>
          This page comes from the host too. If you doubt it, check a match's proof on your own
          computer.
        </li>
      </ul>
    </Part>
  );
}
