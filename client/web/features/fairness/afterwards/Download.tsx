/** The downloads: a match's proof, and the receipts that no proof holds. */

import { useState } from "preact/hooks";
import { download } from "../../../net/download.ts";
import { hostReceipts } from "../../../net/receipts.ts";
import { Button } from "../../../ui/Button.tsx";
import { Icon } from "../../../ui/Icon.tsx";
import { type Label, t } from "../../../words/catalogue.ts";
import type { MatchAudit } from "./check-match.ts";
import { plain } from "./receipts.ts";
import { Command } from "./Sections.tsx";

interface Offer {
  kind: "proof" | "receipts";
  action: Label;
  file: string;
  /** Each is saved as a line of JSON. */
  lines: () => object[];
}

const OPTIONS = { proof: "--proof", receipts: "--receipt" };

/** It says how to check the file once that has been saved. */
function Download({ kind, action, file, lines }: Offer) {
  const [isSaved, setSaved] = useState(false);
  function save() {
    download(file, lines().map((line) => JSON.stringify(line) + "\n").join(""));
    setSaved(true);
  }
  return (
    <>
      <Button onClick={save}>
        <Icon name="download" /> {t(action)}
      </Button>
      {isSaved && (
        <div class="panel stack" role="status">
          <p>{t(`fair-run-${kind}`)}</p>
          <Command text={["cardtable audit", OPTIONS[kind], file].join(" ")} />
        </div>
      )}
    </>
  );
}

export function Downloads(
  { audit: { proof, loose }, action }: { audit: MatchAudit; action: Label },
) {
  const file = `cardtable-proof-${proof?.match}.json`;
  return (
    <>
      {proof && <Download kind="proof" action={action} file={file} lines={() => [proof]} />}
      {loose.length > 0 && (
        <Download
          kind="receipts"
          action="fair-get-receipts"
          file="cardtable-receipts.jsonl"
          lines={() => hostReceipts().map(plain)}
        />
      )}
    </>
  );
}
