/** A link, in the note under a table, that downloads the table for a spreadsheet. */

import { download } from "../net/download.ts";
import { attempt } from "./asking.ts";
import { t } from "../words/catalogue.ts";

interface Props {
  name: string;
  ask: (separator: "," | ";") => Promise<Uint8Array>;
}

export function Spreadsheet({ name, ask }: Props) {
  async function save() {
    // Where the comma is the decimal mark, spreadsheets split on semicolons.
    const file = await ask((0.5).toLocaleString().includes(",") ? ";" : ",");
    download(`cardtable-${name}.csv`, new Uint8Array(file), "text/csv");
  }
  return (
    <button type="button" class="in-text" onClick={() => attempt(save())}>
      {t("standings-spreadsheet")}
    </button>
  );
}
