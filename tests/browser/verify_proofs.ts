/** Reads a JSON list of proofs, matches or boards, and prints what the page makes of each. */

import { checkBoard } from "../../client/web/features/fairness/afterwards/check-board.ts";
import { auditMatch } from "../../client/web/features/fairness/afterwards/check-match.ts";
import { firstFault, verify } from "../../client/web/features/fairness/afterwards/check-proof.ts";

// deno-lint-ignore no-explicit-any
const CHECKS: Record<string, (given: any) => unknown> = {
  proofs: (proof) => firstFault(verify(proof, Date.now())),
  matches({ pledge, ...evidence }) {
    const [host, ...commitments] = pledge?.shown ?? [];
    const promised = host ? { host, commitments } : null;
    const observed = pledge ? [{ ...pledge, promised, verdicts: {} }] : [];
    const { answer, findings } = auditMatch({ ...evidence, match: evidence.summary.id, observed });
    return [answer, ...findings];
  },
  boards({ board, matches, people, now }) {
    const proofs = new Map();
    for (const { file } of matches) proofs.set(file.match, verify(file, null));
    const finished = new Set(proofs.keys());
    return checkBoard({ board, proofs, finished, people: new Set(people), receipts: [], now });
  },
};

const given = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(given.map(CHECKS[Deno.args[0]])));
