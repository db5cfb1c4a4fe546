import type { TableView } from "../../protocol/screen.ts";
import { onDemand } from "../../ui/OnDemand.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { t } from "../../words/catalogue.ts";

const SetupForm = onDemand(() => import("./SetupForm.tsx"));

/** Opens a table for the game or, given a table, changes what it plays. */
export function SetupSheet(props: { game: string; table?: TableView; onClose: () => void }) {
  return (
    <Sheet title={t(props.table ? "rules-change-game" : "rules-new-table")} onClose={props.onClose}>
      <SetupForm {...props} />
    </Sheet>
  );
}
