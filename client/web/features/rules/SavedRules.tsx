/** Saving house rules on the host under a name, and deleting them. */

import { useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { Refused } from "../../protocol/refused.ts";
import type { GameInfo, Options, Ruleset } from "../../protocol/screen.ts";
import { Confirm, Sheet } from "../../ui/Sheet.tsx";

interface Props {
  game: GameInfo;
  options: Options;
  picked?: Ruleset;
  /** The name of the saved rules that these were changed from. */
  begunAs?: string;
  onSaved: (name: string) => void;
}

function Naming({ game, options, begunAs, onSaved, onClose }: Props & { onClose: () => void }) {
  const [name, setName] = useState(begunAs ?? "");
  const [refusal, setRefusal] = useState<Refused>();
  const replace = refusal?.code === "rules_exist";
  function save(event: Event) {
    event.preventDefault();
    // This form is inside the one that opens a table.
    event.stopPropagation();
    request("save_rules", { game: game.name, name, options, replace }).then(() => {
      onSaved(name.trim());
      onClose();
    }, setRefusal);
  }
  return (
    <Sheet title="Save these rules" onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label class="field">
          What are they called?
          <input
            value={name}
            dir="auto"
            required
            autofocus
            maxLength={200}
            onInput={(event) => {
              setName(event.currentTarget.value);
              setRefusal(undefined);
            }}
          />
        </label>
        <p role="status" class={refusal ? "" : "muted"}>
          {refusal?.message ?? "Everyone here will be able to pick them."}
        </p>
        <button type="submit" class={`button large ${replace ? "danger" : "primary"}`}>
          {replace ? "Replace them" : "Save rules"}
        </button>
      </form>
    </Sheet>
  );
}

export function SavedRules(props: Props) {
  const { game, options, picked } = props;
  const { me } = useStore().screen!;
  const [sheet, show] = useState<"save" | "delete" | null>(null);
  const close = () => show(null);
  const deletable = picked?.saved_by && (me.owner || picked.saved_by === me.player) && picked.name;
  if (!Object.keys(options).length) return null;
  return (
    <div class="stack">
      <button type="button" class="button" onClick={() => show("save")}>
        {picked?.saved_by ? "Save under another name" : "Name these rules"}
      </button>
      {deletable && (
        <button type="button" class="button" onClick={() => show("delete")}>
          <span>
            Delete <bdi>{deletable}</bdi>
          </span>
        </button>
      )}
      {sheet === "save" && <Naming {...props} onClose={close} />}
      {sheet === "delete" && deletable && (
        <Confirm
          title="Delete these rules?"
          action="Delete"
          onConfirm={() => attempt(request("delete_rules", { game: game.name, name: deletable }))}
          onClose={close}
        >
          Nobody will be able to pick <bdi>{deletable}</bdi>. Past matches keep the name.
        </Confirm>
      )}
    </div>
  );
}
