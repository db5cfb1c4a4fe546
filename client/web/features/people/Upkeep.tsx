/** The owner's buttons for the host itself. */

import { useEffect, useRef, useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import { Confirm } from "../../ui/Sheet.tsx";

export function Upkeep() {
  const [copying, setCopying] = useState(false);
  const [outcome, setOutcome] = useState<{ path?: string; error?: string }>({});
  const [asking, setAsking] = useState(false);
  const note = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (outcome.path || outcome.error) note.current!.scrollIntoView({ block: "nearest" });
  }, [outcome]);

  async function backUp() {
    if (copying) return;
    setCopying(true);
    setOutcome({});
    setOutcome(
      await request("back_up").then((path) => ({ path }), ({ message }) => ({ error: message })),
    );
    setCopying(false);
  }

  return (
    <>
      <div class="button-row">
        <button type="button" class="button" aria-disabled={copying} onClick={backUp}>
          {copying ? "Backing up…" : "Back up now"}
        </button>
        <button type="button" class="button danger" onClick={() => setAsking(true)}>
          Stop the host
        </button>
      </div>
      <div ref={note} class="backup-outcome" role="status">
        {outcome.path && (
          <p>
            Saved on the host's computer as{" "}
            <code>{outcome.path}</code>. Keep a copy somewhere else, and keep it private: it holds
            the host's keys.
          </p>
        )}
        {outcome.error && <p>{outcome.error}</p>}
      </div>
      {asking && (
        <Confirm
          title="Stop the host?"
          action="Stop it"
          onConfirm={() => attempt(request("stop_host"))}
          onClose={() => setAsking(false)}
        >
          Play stops for everyone, and they are told. Unfinished matches go on when the host is
          started again, which can be done only at its computer.
        </Confirm>
      )}
    </>
  );
}
