/** The owner's panel: who is in, and who may come in. */

import { useState } from "preact/hooks";
import { request, useStore } from "../net/index.ts";
import type { Person } from "../protocol/replies.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Confirm, Sheet } from "../ui/Sheet.tsx";
import { toast } from "../ui/toasts.tsx";
import { attempt, useAnswer } from "./asking.ts";
import { Waiting } from "./Waiting.tsx";

export function PeopleSheet({ onClose }: { onClose: () => void }) {
  const { knocks } = useStore().screen!;
  const [removals, setRemovals] = useState(0);
  const { value, error } = useAnswer(() => request("list_people"), [knocks.length, removals]);
  const [asking, ask] = useState<Person | "invite" | null>(null);

  async function remove({ player }: Person) {
    await attempt(request("remove", { player }));
    setRemovals(removals + 1);
  }

  async function changeInvite() {
    if (await attempt(request("change_invite"))) toast("The invite has changed.");
  }

  return (
    <Sheet title="People" onClose={onClose}>
      {!value && <Waiting error={error} />}
      <ul class="rows">
        {value?.filter(({ removed }) => !removed).map((person) => (
          <li key={person.player} class="row">
            <Avatar name={person.name} />
            <p>
              <bdi>{person.name}</bdi>
              <small>{person.owner && "Owner · "}{person.online ? "Here" : "Away"}</small>
            </p>
            {!person.owner && (
              <button
                type="button"
                class="button danger"
                onClick={() => ask(person)}
              >
                Remove <span class="sr-only">{person.name}</span>
              </button>
            )}
          </li>
        ))}
      </ul>
      <p class="muted">
        To link a new phone to a player, have them type their name on it and tap “That's me”. Their
        knock then shows up for you.
      </p>
      <button type="button" class="button" onClick={() => ask("invite")}>Change the invite</button>
      {asking === "invite"
        ? (
          <Confirm
            title="Change the invite?"
            action="Change it"
            onConfirm={changeInvite}
            onClose={() => ask(null)}
          >
            The old link and QR code stop working. Everyone who is in stays in.
          </Confirm>
        )
        : asking && (
          <Confirm
            title="Remove this player?"
            action="Remove"
            onConfirm={() => remove(asking)}
            onClose={() => ask(null)}
          >
            <bdi>{asking.name}</bdi>{" "}
            is shut out, and bots take their seats. Change the invite too, or they can come back
            under another name.
          </Confirm>
        )}
    </Sheet>
  );
}
