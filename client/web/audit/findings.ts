/** What the page has to say of a match or a board: one answer, and the findings behind it. */

export interface Finding {
  /** Only what this device checked for itself is ever `passed`. */
  state: "passed" | "failed" | "unknown";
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
export const unknown = (title: string, detail?: string): Finding => (
  { state: "unknown", title, detail }
);

/** One failure outweighs anything else that could be said. */
export function answerFrom(findings: Finding[], otherwise: () => Finding): Finding {
  const failure = findings.find(({ state }) => state === "failed");
  return failure ? failed("No. A check failed.", failure.title) : otherwise();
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
  "The log says which level they were set to. Their thinking happens on the host.",
);
