/** What the page has to say of a match or a board: one answer, and the findings behind it. */

import { EARLY } from "../checks.ts";

export interface Finding {
  /**
   * Only what this device checked for itself is ever `passed`. It is `warned` when the host lacks
   * or keeps back something, which is not yet a fault.
   */
  state: "passed" | "failed" | "warned" | "unknown";
  title: string;
  detail?: string;
  /** One that would settle the question. */
  command?: string;
}

export const passed = (title: string, detail?: string): Finding => (
  { state: "passed", title, detail }
);
export const failed = (title: string, detail?: string): Finding => (
  { state: "failed", title, detail }
);
export const warned = (title: string, detail?: string): Finding => (
  { state: "warned", title, detail }
);
export const unknown = (title: string, detail?: string): Finding => (
  { state: "unknown", title, detail }
);

/** One failure outweighs anything else that could be said, and a warning the rest. */
export function answerFrom(findings: Finding[], otherwise: () => Finding): Finding {
  const failure = findings.find(({ state }) => state === "failed");
  if (failure) return failed("No. A check failed.", failure.title);
  return findings.find(({ state }) => state === "warned") ?? otherwise();
}

export const LEGAL_MOVES: Finding = {
  ...unknown(
    "Whether every move was allowed",
    "This page does not check rules of play, such as whose turn it was or which cards could be " +
      "played. To check those too, download a match's proof and run:",
  ),
  command: "cardtable audit --proof FILE",
};

export const BOT_MOVES = unknown(
  "Whether the bots played as well as usual",
  "This page sees only the level that they were set to. The audit of a proof works out each of " +
    "their moves again, if it has the same version of the bots.",
);

export const WRONG_DAY = unknown("Whether this is that day's Daily", `${EARLY} Check the clock.`);
