/** The downloads: a match's proof, and the receipts that no proof holds. */

import { download } from "../../../net/download.ts";
import { hostReceipts } from "../../../net/receipts.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { ProofFile } from "./proof-file.ts";
import { Command, Part } from "./Sections.tsx";
import type { MatchAudit } from "./check-match.ts";
import { plain } from "./receipts.ts";

function proofOffer(proof: ProofFile) {
  const name = `cardtable-proof-${proof.match}.json`;
  const holds = proof.receipts?.length ? " and this device's receipts for it" : "";
  return {
    what: "the proof",
    why: `The proof is the host's signed log of this match${holds}. On a computer of your own ` +
      "that has Cardtable, this command checks it, and every move against the rules:",
    name,
    command: `cardtable audit --proof ${name}`,
    text: () => JSON.stringify(proof) + "\n",
  };
}

const RECEIPTS = {
  what: "the receipts",
  why: "This device holds receipts, in which the host signed what had been played. On the " +
    "host's computer, this command shows whether its log still fits them:",
  name: "cardtable-receipts.jsonl",
  command: "cardtable audit --receipt cardtable-receipts.jsonl",
  text: () => hostReceipts().map((receipt) => JSON.stringify(plain(receipt)) + "\n").join(""),
};

export function Download({ audit: { proof, loose } }: { audit: MatchAudit }) {
  const offers = [...proof ? [proofOffer(proof)] : [], ...loose.length ? [RECEIPTS] : []];
  if (!offers.length) return null;
  return (
    <Part title="Check it without this page">
      {offers.map(({ what, why, name, command, text }) => (
        <>
          <p>{why}</p>
          <Command text={command} />
          <button type="button" class="button" onClick={() => download(name, text())}>
            <Icon name="download" /> Download {what}
          </button>
        </>
      ))}
    </Part>
  );
}
