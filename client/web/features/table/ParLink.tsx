/** From a match's result to its par. */

import { useState } from "preact/hooks";
import { Sheet } from "../../ui/Sheet.tsx";
import type { Match } from "./match.ts";

export function ParLink({ match: { table, names, parts } }: { match: Match }) {
  const [open, setOpen] = useState(false);
  if (table.match === null || table.abandoned) return null;
  return (
    <>
      <p class="par-link">
        <button type="button" class="in-text" onClick={() => setOpen(true)}>
          The cards or the play? See par
        </button>
      </p>
      {open && (
        <Sheet title="Par" onClose={() => setOpen(false)}>
          <parts.Par match={table.match} seat={names.me ?? 0} />
        </Sheet>
      )}
    </>
  );
}
