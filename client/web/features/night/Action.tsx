import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Sheet.tsx";

export interface ActionProps {
  label: string;
  /** What it does, in a sentence or two. */
  outcome: string;
  /** Asked first, if it cannot be undone. */
  question?: string;
  act: () => unknown;
}

/** A row of a list of things to do. */
export function Action({ label, outcome, question, act }: ActionProps) {
  const [asking, ask] = useState(false);
  return (
    <div>
      <button type="button" class="row night-action" onClick={question ? () => ask(true) : act}>
        <p>
          <b>{label}</b>
          <small>{outcome}</small>
        </p>
      </button>
      {asking && (
        <Confirm
          title={question!}
          action={label}
          onConfirm={act}
          onClose={() => ask(false)}
        >
          {outcome}
        </Confirm>
      )}
    </div>
  );
}
