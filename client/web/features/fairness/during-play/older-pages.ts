/** Reading the verdicts that earlier releases stored, which are English sentences. */

import type { Verdict } from "../../../net/store.ts";
import type { Fact } from "../../../protocol/screen.ts";
import { fact } from "../../../words/catalogue.ts";

interface Stored {
  openingFault?: Fact | string | null;
  verdicts: Record<number, { ok: boolean; why?: Fact | null; text?: string }>;
}

/** What they stored as faults, and an honest host can cause. */
const NO_FAULT = /^(Your secret number was not used|The host would not show|This Daily is dated)/;

const quoted = (text = "") => text ? fact("fair-stored", { text }) : null;

export function upgraded({ openingFault = null, verdicts }: Stored) {
  const reds = Object.values(verdicts).filter(({ ok }) => !ok).map(({ text }) => text);
  const faults = [openingFault ?? [], reds].flat();
  if (faults.length && faults.every((text) => typeof text === "string" && NO_FAULT.test(text))) {
    return { openingFault: null, verdicts: {}, head: null };
  }
  const rounds = Object.entries(verdicts).map(([round, { ok, why, text }]): [string, Verdict] => [
    round,
    { ok, why: why ?? quoted(text?.replace(/^Deal verified\.? ?/, "")) },
  ]);
  return {
    openingFault: typeof openingFault === "string" ? quoted(openingFault) : openingFault,
    verdicts: Object.fromEntries(rounds),
  };
}
