/** Plays the client's side of each vector in a file, and prints what came out as JSON. */

import { hex, unhex } from "../../client/web/protocol/bytes.ts";
import { Initiator } from "../../client/web/protocol/noise.ts";

const { vectors } = JSON.parse(Deno.readTextFileSync(Deno.args[0]));
const results = [];
for (const vector of vectors) {
  const noise = new Initiator(
    unhex(vector.init_prologue),
    unhex(vector.init_remote_static),
    vector.init_psks ? unhex(vector.init_psks[0]) : null,
    unhex(vector.init_ephemeral),
  );
  const [first, second, ...rest] = vector.messages;
  const made = [noise.write(unhex(first.payload)), noise.read(unhex(second.ciphertext))];
  const [toHost, toClient] = noise.split();
  for (const [index, { payload, ciphertext }] of rest.entries()) {
    made.push(index % 2 ? toClient.open(unhex(ciphertext)) : toHost.seal(unhex(payload)));
  }
  results.push({ hash: hex(noise.hash), made: made.map(hex) });
}
console.log(JSON.stringify(results));
