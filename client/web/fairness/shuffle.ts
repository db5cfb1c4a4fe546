/** This device's part in a match's shuffle: commit, see the others' commitments, then reveal. */

import { hex, random } from "../protocol/bytes.ts";
import type { Shuffle } from "../protocol/screen.ts";
import { checkValues, faultIn, insist } from "./checks.ts";
import { hashed } from "./deal.ts";
import type { Observed } from "./observed.ts";

type Answer = ["commit", { tag: string; commitment: string }] | ["reveal", {
  tag: string;
  value: string;
}];

export type Part = Pick<Observed, "entitled" | "value" | "promised" | "shuffle">;

export const NO_PART: Part = { entitled: false, value: null, promised: null, shuffle: null };

function samePromises(a: Shuffle, b: Shuffle): boolean {
  return a.host === b.host && a.commitments.join() === b.commitments.join();
}

export function seeShuffle<P extends Part>(observed: P, shuffle: Shuffle, seated: boolean): P {
  if (shuffle.step === "commit") {
    return seated
      ? { ...observed, entitled: true, value: observed.value ?? hex(random()) }
      : observed;
  }
  return {
    ...observed,
    promised: observed.promised ?? shuffle,
    shuffle: observed.shuffle ?? (shuffle.step === "done" ? shuffle : null),
  };
}

/** What to send at this step, if anything. Call `seeShuffle` and store its result first. */
export function shuffleAnswer({ value, promised }: Part, shuffle: Shuffle): Answer | null {
  if (!value) return null;
  const { tag, step, commitments } = shuffle;
  const commitment = hashed(value);
  if (step === "commit" && !promised) return ["commit", { tag, commitment }];
  const safe = promised && samePromises(promised, shuffle) && commitments.includes(commitment);
  return step === "reveal" && safe ? ["reveal", { tag, value }] : null;
}

/** Why a finished shuffle cannot be trusted, if it cannot. */
export function shuffleFault({ promised, shuffle, entitled, value }: Observed): string | null {
  if (!promised || !shuffle) return null;
  return faultIn(() => {
    insist(samePromises(promised, shuffle), "The host changed a sealed number in the shuffle.");
    checkValues(shuffle);
    insist(
      !entitled || (value && shuffle.values.includes(value)),
      "Your secret number was not used in the shuffle, so the host could have chosen the cards.",
    );
  });
}
