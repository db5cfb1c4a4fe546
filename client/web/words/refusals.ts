/** Why the host refused, in the reader's words. */

import { Refused } from "../protocol/refused.ts";
import { t, worded } from "./catalogue.ts";
import { fetchOtherWords } from "./fetching.ts";

/** How long a refusal waits for its words, before the host's English will do. */
const PATIENCE_MS = 2000;

export function wordRefusals(): void {
  Refused.wording = {
    ready: () =>
      Promise.race([
        fetchOtherWords().catch(() => {}),
        new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
      ]),
    of({ code, fact, text }) {
      if (!fact) return t(code === "too_long" ? "refused-too_long" : "refused-offline");
      return worded({ ...fact, params: { who: "you", ...fact.params } }, "refused") || text;
    },
  };
}
