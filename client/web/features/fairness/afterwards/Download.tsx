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
  action: Label;
  file: string;
  /** Each is saved as a line of JSON. */
  lines: () => object[];
  advice: Label;
  option: "--proof" | "--receipt";
}

/** It says how to check the file once that has been saved. */
function Download({ action, file, lines, advice, option }: Offer) {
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
          <p>{t(advice)}</p>
          <Command text={["cardtable audit", option, file].join(" ")} />
        </div>
      )}
    </>
  );
}

export function Downloads(
  { audit: { proof, loose }, action }: { audit: MatchAudit; action: Label },
) {
  return (
    <>
      {proof && (
        <Download
          action={action}
          file={`cardtable-proof-${proof.match}.json`}
          lines={() => [proof]}
          advice="fair-run-proof"
          option="--proof"
        />
      )}
      {loose.length > 0 && (
        <Download
          action="fair-get-receipts"
          file="cardtable-receipts.jsonl"
          lines={() => hostReceipts().map(plain)}
          advice="fair-run-receipts"
          option="--receipt"
        />
      )}
    </>
  );
}
