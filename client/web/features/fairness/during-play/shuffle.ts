/** This device's part in a match's shuffle: commit, see the others' commitments, then reveal. */

import { type Link, OFFLINE } from "../../../net/link.ts";
import { hex, random } from "../../../protocol/bytes.ts";
import type { Shuffle } from "../../../protocol/screen.ts";
import { insist } from "../checks.ts";
import { hashed } from "../deal.ts";
import type { Observed } from "./observed.ts";

const RESEND_MS = 500;

export type Part = Pick<Observed, "value" | "promised" | "shuffle">;

export const NO_PART: Part = { value: null, promised: null, shuffle: null };

function samePromises(a: Shuffle, b: Shuffle): boolean {
  return a.host === b.host && a.commitments.join() === b.commitments.join();
}

export function seeShuffle<P extends Part>(observed: P, shuffle: Shuffle, seated: boolean): P {
  if (shuffle.step === "commit") {
    return seated ? { ...observed, value: observed.value ?? hex(random()) } : observed;
  }
  return {
    ...observed,
    promised: observed.promised ?? shuffle,
    shuffle: observed.shuffle ?? (shuffle.step === "done" ? shuffle : null),
  };
}

let resending: ReturnType<typeof setTimeout> | undefined;

/**
 * Answer the step that `shown` gives, until it is taken or over: a host with a full disk refuses.
 * Call `seeShuffle` and store its result first.
 */
export function answer(part: Part, shown: () => Shuffle | null | undefined, link: Link): void {
  const [{ value, promised }, shuffle] = [part, shown()];
  if (!value || !shuffle) return;
  const { tag, step, commitments } = shuffle;
  const commitment = hashed(value);
  const safe = promised && samePromises(promised, shuffle) && commitments.includes(commitment);
  const sent = step === "commit" && !promised
    ? link.ask("commit", { tag, commitment })
    : step === "reveal" && safe
    ? link.ask("reveal", { tag, value })
    : null;
  sent?.catch((error) => {
    if (error === OFFLINE) return;
    clearTimeout(resending);
    resending = setTimeout(() => {
      if (shown()?.tag === tag && shown()?.step === step) answer(part, shown, link);
    }, RESEND_MS);
  });
}

/**
 * Whether the signed shuffle has the commitments that were shown. Throws a Fault if no restore
 * explains why not: a restored host collects them again, and a revealed value then stays out.
 */
export function keptItsPromises({ promised, value }: Part, signed: Shuffle): boolean {
  if (!promised || samePromises(promised, signed)) return true;
  insist(
    promised.host === signed.host && !(value && signed.values.includes(value)) &&
      signed.commitments.every((now, n) => !now || now === (promised.commitments[n] ?? now)),
    "resealed",
  );
  return false;
}
