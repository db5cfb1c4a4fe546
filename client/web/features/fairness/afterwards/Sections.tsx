/** The sections that a match's page and a board's page share. */

import type { RenderableProps } from "preact";
import { Icon } from "../../../ui/Icon.tsx";
import { t, worded } from "../../../words/catalogue.ts";
import type { Finding } from "./findings.ts";

const MARKS = { failed: "close", warned: "warning", passed: "check", unknown: "help" } as const;

export function Topic({ title, children }: RenderableProps<{ title: string }>) {
  return (
    <section class="stack" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** It wraps between its words, and at a hyphen only if it must. */
export function Command({ text }: { text: string }) {
  return (
    <code>{text.split(" ").flatMap((word, n) => [n ? " " : "", <span key={n}>{word}</span>])}</code>
  );
}

export function Answer({ answer, children }: RenderableProps<{ answer: Finding }>) {
  const { state, title, detail } = answer;
  return (
    <>
      <section class={`panel stack centred answer ${state}`} aria-label={t("fair-answer")}>
        <Icon name={state === "passed" ? "shield" : state === "unknown" ? "help" : "warning"} />
        <div class="stack" role={state === "failed" ? "alert" : "status"}>
          <h2>{worded(title)}</h2>
          {detail && <p>{worded(detail)}</p>}
        </div>
        <small class="muted">{children}</small>
      </section>
      {state === "failed" && (
        <div class="panel">
          <Topic title={t("fair-what-now")}>
            <p>{t("fair-tell-owner")}</p>
            <p>
              {t("fair-run-audit")} <Command text="cardtable audit" />
            </p>
            <p>
              {t("fair-run-rebuild")} <Command text="cardtable rebuild" />
            </p>
          </Topic>
        </div>
      )}
    </>
  );
}

function List({ title, findings }: { title: string; findings: Finding[] }) {
  // A fault that was seen during play is often found again in the proof.
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding.title), finding]));
  if (!distinct.size) return null;
  return (
    <Topic title={title}>
      <ul class="stack findings">
        {[...distinct].map(([key, { state, title, detail, command }]) => (
          <li key={key} class={state}>
            <Icon name={MARKS[state]} />
            <p>
              <span class="sr-only">{t("fair-state", { state })}</span> <b>{worded(title)}</b>{" "}
              {detail && <small class="small-print">{worded(detail)}</small>}
              {command && <Command text={command} />}
            </p>
          </li>
        ))}
      </ul>
    </Topic>
  );
}

interface ChecksProps {
  findings: Finding[];
  isDaily: boolean;
}

/** Folded away, unless one has failed. */
export function Checks({ findings, isDaily, children }: RenderableProps<ChecksProps>) {
  const only = (wanted: string) => findings.filter(({ state }) => state === wanted);
  if (!findings.length) return null;
  return (
    <details class="panel checks" open={only("failed").length > 0}>
      <summary>{t("fair-checks")}</summary>
      <List title={t("fair-checked")} findings={["failed", "warned", "passed"].flatMap(only)} />
      <List title={t("fair-unknown")} findings={only("unknown")} />
      {isDaily && (
        <Topic title={t("fair-daily-source")}>
          <p>{t("fair-daily-cards")}</p>
        </Topic>
      )}
      {children}
      <Topic title={t("fair-limits")}>
        <p>{t("fair-limit-owner")}</p>
        {isDaily && <p>{t("fair-limit-daily")}</p>}
        <p>{t("fair-limit-page")}</p>
      </Topic>
    </details>
  );
}
