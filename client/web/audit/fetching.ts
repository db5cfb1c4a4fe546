/** Getting a match's proof from the host, whose refusal to give it is an answer too. */

import { DAY_MS } from "../fairness/checks.ts";
import { request } from "../net/connection.ts";
import { OFFLINE } from "../net/link.ts";
import { current } from "../net/store.ts";
import type { Receipt } from "../net/receipts.ts";
import type { MatchSummary, Proof } from "../protocol/replies.ts";
import { assemble, type ProofFile } from "./file.ts";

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
  receipts: Receipt[],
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
    return { file: parts.length ? assemble(hostKey(), id, parts, receipts) : null, withheld };
  } catch {
    return { file: null, withheld: true };
  }
}

/** A host may keep to itself only deals that others may still be playing: a Daily's, or shared. */
export const mayBeWithheld = ({ locked, day, started }: MatchSummary, shared = false) =>
  locked && (day !== null || shared) && Date.now() - (day ? Date.parse(day) : started) < 2 * DAY_MS;
