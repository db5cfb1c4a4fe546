/** Tells someone why they have no seat, and offers the way back in. */

import { useState } from "preact/hooks";
import type { TableView } from "../../protocol/screen.ts";
import { Prompt } from "../../ui/Prompt.tsx";

type Notice = NonNullable<TableView["notice"]>;

export const WHY_NO_SEAT: Record<Notice, string> = {
  declined: "The table said no to your request for a seat.",
  freed: "The table's leader freed your seat.",
  handed_on: "While you were not playing, the table gave your seat to someone else.",
  absent: "You were away, so the table went on without you.",
  taken: "Somebody is playing the seat that you asked for.",
};

export function SeatNotice({ notice, onJoin }: { notice: Notice; onJoin: () => void }) {
  const [read, setRead] = useState(false);
  const join = () => {
    setRead(true);
    onJoin();
  };
  return read ? null : (
    <Prompt label="Your seat">
      <p>{WHY_NO_SEAT[notice]}</p>
      <div class="button-row">
        <button type="button" class="button" onClick={() => setRead(true)}>Just watch</button>
        <button type="button" class="button primary" onClick={join}>Find a seat</button>
      </div>
    </Prompt>
  );
}
