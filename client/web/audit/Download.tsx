/** The one download: a match's proof or, where there is no whole proof, this device's receipts. */

import { download } from "../net/download.ts";
import { hostReceipts } from "../net/receipts.ts";
import { Icon } from "../ui/Icon.tsx";
import { Command, Part } from "./Findings.tsx";
import type { MatchAudit } from "./match.ts";

function offerOf({ proof, receipts }: MatchAudit) {
  if (proof) {
    const name = `cardtable-proof-${proof.match}.json`;
    const holds = receipts.length ? " and this device's receipts for it" : "";
    return {
      what: "the proof",
      why: `The proof is the host's signed log of this match${holds}. On a computer of your own ` +
        "that has Cardtable, this command checks it, and every move against the rules:",
      name,
      command: `cardtable audit --proof ${name}`,
      text: () => JSON.stringify(proof) + "\n",
    };
  }
  const name = "cardtable-receipts.jsonl";
  return receipts.length > 0 && {
    what: "the receipts",
    why: "The host has given no proof of the whole match. This device holds receipts, in which " +
      "the host signed what had been played. On the host's computer, this command shows whether " +
      "its log still fits them:",
    name,
    command: `cardtable audit --receipt ${name}`,
    text: () => hostReceipts().map((receipt) => JSON.stringify(receipt) + "\n").join(""),
  };
}

export function Download({ audit }: { audit: MatchAudit }) {
  const offer = offerOf(audit);
  if (!offer) return null;
  return (
    <Part title="Check it without this page">
      <p>{offer.why}</p>
      <Command text={offer.command} />
      <button type="button" class="button" onClick={() => download(offer.name, offer.text())}>
        <Icon name="download" /> Download {offer.what}
      </button>
    </Part>
  );
}
