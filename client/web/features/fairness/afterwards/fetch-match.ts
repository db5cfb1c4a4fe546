/** Getting a match's proof from the host, whose refusal to give it is an answer too. */

import { allObserved } from "../during-play/observed.ts";
import { request } from "../../../net/connection.ts";
import { OFFLINE } from "../../../net/link.ts";
import { current } from "../../../net/store.ts";
import { hostReceipts } from "../../../net/receipts.ts";
import type { MatchSummary, Proof } from "../../../protocol/replies.ts";
import { assemble, type ProofFile } from "./proof-file.ts";
import type { Evidence } from "./check-match.ts";

export const hostKey = () => current().screen!.host!.signing_key;

export async function fetchSummary(match: number): Promise<MatchSummary | undefined> {
  return (await request("list_matches", { before: match + 1 })).find(({ id }) => id === match);
}

/** Null if the host refuses. Rejects if it cannot be reached, or cannot read just now. */
export function fetchPart(match: number, round: number, ending = false): Promise<Proof | null> {
  return request("get_proof", { match, round, to_abandonment: ending }).catch((error) => {
    if (error === OFFLINE || error.code === "disk") throw error;
    return null;
  });
}

export interface Fetched {
  /** None if the host has signed nothing of the match, or shows nothing. */
  file: ProofFile | null;
  /** Whether the host kept back a part that its list says is there, or sent one that is not JSON. */
  withheld: boolean;
}

export async function fetchProof(
  { id, rounds, status }: Pick<MatchSummary, "id" | "rounds" | "status">,
): Promise<Fetched> {
  const opening = await fetchPart(id, 0);
  const parts = opening ? [opening] : [];
  let withheld = false;
  for (let round = 1; round <= rounds + Number(status === "abandoned") && !withheld; round++) {
    const part = await fetchPart(id, round, round > rounds);
    if (part) parts.push(part);
    else withheld = true;
  }
  try {
    return { file: parts.length ? assemble(hostKey(), id, parts) : null, withheld };
  } catch {
    return { file: null, withheld: true };
  }
}

export async function evidenceOn(match: number): Promise<Evidence> {
  // Read before the host is asked, so that neither is of a later round than its answer.
  const receipts = hostReceipts().filter((receipt) => receipt.match === match);
  const observed = allObserved().filter((one) => one.match === match && one.hostKey === hostKey());
  const summary = await fetchSummary(match);
  const { file = null, withheld = false } = summary ? await fetchProof(summary) : {};
  return { match, summary, file, withheld, receipts, observed, now: Date.now() };
}
