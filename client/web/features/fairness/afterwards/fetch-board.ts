/** Fetching and verifying all that a Daily's board is checked against. */

import { DAY_MS, MOMENT_MS } from "../checks.ts";
import { request } from "../../../net/connection.ts";
import { hostReceipts } from "../../../net/receipts.ts";
import type { MatchSummary } from "../../../protocol/replies.ts";
import { type Evidence, rowsOf } from "./check-board.ts";
import { DAILIES } from "./daily-rules.ts";
import { fetchProof } from "./fetch-match.ts";
import { verify } from "./check-proof.ts";

/** Practice on a later day is left out, since it cannot come before an attempt that counts. */
async function matchesOn(game: string, day: string): Promise<MatchSummary[]> {
  const [since, until] = [Date.parse(day), Date.parse(day) + DAY_MS + MOMENT_MS];
  const found: MatchSummary[] = [];
  while (true) {
    const before = found.at(-1)?.id;
    const page = await request("list_matches", { game, since, until, before });
    if (!page.length) return found.filter((match) => match.day === day);
    found.push(...page);
  }
}

/** Null while the Daily is closed to this player. Stops early if `onProgress` gives false. */
export async function gatherEvidence(
  game: string,
  day: string,
  onProgress: (done: number, of: number) => boolean,
): Promise<Evidence | null> {
  const receipts = hostReceipts();
  const listed = await matchesOn(game, day);
  const board = await request("get_daily", { game, day });
  if (board.attempt === "running" || listed.some(({ locked }) => locked)) return null;
  const people = new Set((await request("list_people")).map(({ player }) => player));

  const wanted = new Map<number, Parameters<typeof fetchProof>[0]>(listed.map((m) => [m.id, m]));
  for (const { match: id } of rowsOf(board)) {
    wanted.set(id, { id, rounds: DAILIES[game].options.rounds, status: "finished" });
  }
  const proofs: Evidence["proofs"] = new Map();
  for (const [done, match] of [...wanted.values()].entries()) {
    if (!onProgress(done, wanted.size)) break;
    const { file, withheld } = await fetchProof(match);
    if (file) proofs.set(match.id, verify(file, null, withheld || match.status === "running"));
  }
  const finished = listed.filter(({ status }) => status === "finished").map(({ id }) => id);
  return { board, proofs, people, finished: new Set(finished), receipts, now: Date.now() };
}
