/** Reads a JSON list of proofs, and prints a list with each one's first fault, or null. */

import { firstFault, verify } from "../../client/web/audit/verify.ts";

const proofs = await new Response(Deno.stdin.readable).json();
console.log(JSON.stringify(proofs.map((proof: never) => firstFault(verify(proof)))));
