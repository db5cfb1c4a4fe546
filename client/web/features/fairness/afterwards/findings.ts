/** What the page has to say of a match or a board: one answer, and the findings behind it. */

import type { Fact } from "../../../protocol/screen.ts";
import { fact, type Label } from "../../../words/catalogue.ts";

export interface Finding {
  /**
   * Only what this device checked for itself is ever `passed`. It is `warned` when the host lacks
   * or keeps back something, which is not yet a fault.
   */
  state: "passed" | "failed" | "warned" | "unknown";
  title: Fact;
  detail?: Fact;
  /** One that would settle the question. */
  command?: string;
}

const asFact = (said: Label | Fact) => typeof said === "string" ? fact(said) : said;
const finding =
  (state: Finding["state"]) => (title: Label | Fact, detail?: Label | Fact): Finding => (
    { state, title: asFact(title), detail: detail && asFact(detail) }
  );

export const passed = finding("passed");
export const failed = finding("failed");
export const warned = finding("warned");
export const unknown = finding("unknown");

/** One failure outweighs anything else that could be said, and a warning the rest. */
export function answerFrom(findings: Finding[], otherwise: Finding): Finding {
  const failure = findings.find(({ state }) => state === "failed");
  if (failure) return failed("fair-no", failure.title);
  return findings.find(({ state }) => state === "warned") ?? otherwise;
}

export const LEGAL_MOVES: Finding = {
  ...unknown("finding-legal", "finding-legal-why"),
  command: "cardtable audit --proof FILE",
};
export const BOT_MOVES = unknown("finding-bots", "finding-bots-why");
export const WRONG_DAY = unknown("finding-day", "fair-early");

export const lost = (match: number) => warned(fact("fair-lost", { match }), "fair-lost-why");
export const overdue = (match: number) =>
  unknown(fact("fair-secret", { match }), "fair-secret-why");
