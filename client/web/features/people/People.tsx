/** The owner's list of who is in, and on which devices. Each entry opens to show its detail. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { attempt, request, useAnswer } from "../../ui/asking.ts";
import type { LinkedDevice, Person } from "../../protocol/replies.ts";
import { PersonChooser, standing } from "./PersonChooser.tsx";
import { Waiting } from "../../ui/Waiting.tsx";
import { NameList } from "../../games/labels.tsx";
import { Avatar } from "../../ui/Avatar.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Confirm } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/toasts.tsx";
import { counted } from "../../words/english.ts";
import { isolated } from "../../words/catalogue.ts";
import { approving, type Change, changingInvite, merging, removing, unlinking } from "./changes.ts";
import { Devices } from "./Devices.tsx";
import { Upkeep } from "./Upkeep.tsx";

/** The host does not say when people come and go, so the list is asked for again. */
const REFRESH_MS = 2000;

interface EntryProps {
  mark: ComponentChildren;
  name: string;
  note: string;
  children: ComponentChildren;
}

function Entry({ mark, name, note, children }: EntryProps) {
  return (
    <details class="people-entry">
      <summary class="row">
        {mark}
        <p>
          <bdi>{name}</bdi>
          <small>{note}</small>
        </p>
      </summary>
      {children}
    </details>
  );
}

interface PersonProps {
  person: Person;
  devices: readonly LinkedDevice[];
  alone: boolean;
  propose: (change: Change) => void;
}

function PersonEntry({ person, devices, alone, propose }: PersonProps) {
  const [choosing, setChoosing] = useState(false);
  const { name, player, owner } = person;
  const note = `${standing(person)} · ${counted(devices.length, "device")}`;
  return (
    <Entry mark={<Avatar name={name} />} name={name} note={note}>
      <Devices devices={devices} onUnlink={(device) => propose(unlinking(device, person))} />
      <div class="button-row">
        {!alone && (
          <button type="button" class="button" onClick={() => setChoosing(true)}>Merge…</button>
        )}
        {!owner && (
          <button
            type="button"
            class="button danger"
            onClick={() => propose(removing(person))}
          >
            Remove <span class="sr-only">{name}</span>
          </button>
        )}
      </div>
      {choosing && (
        <PersonChooser
          title={`What was ${isolated(name)} called before?`}
          offers={(other) => other.player !== player && !other.removed}
          onChoose={(into) => propose(merging(person, into))}
          onClose={() => setChoosing(false)}
        />
      )}
    </Entry>
  );
}

export default function People() {
  const [changes, setChanges] = useState(0);
  const refresh = () => setChanges((count) => count + 1);
  const [proposed, propose] = useState<Change | null>(null);
  const { value, error } = useAnswer(
    () => Promise.all([request("list_people"), request("list_devices")]),
    [changes],
  );
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  if (!value) return <Waiting error={error} />;

  const [everyone, devices] = value;
  const devicesOf = (player: string | null) => devices.filter((each) => each.player === player);
  const people = everyone.filter(({ removed }) => !removed);
  const removed = everyone.filter(({ removed }) => removed).map(({ name }) => name);
  const screens = devicesOf(null);

  async function make({ ask, done }: Change) {
    if (await attempt(ask())) toast(done);
    refresh();
  }

  return (
    <>
      <div class="rows">
        {people.map((person) => (
          <PersonEntry
            key={person.player}
            person={person}
            devices={devicesOf(person.player)}
            alone={people.length === 1}
            propose={propose}
          />
        ))}
        {screens.length > 0 && (
          <Entry
            mark={<Icon name="tv" />}
            name="Big screens"
            note={counted(screens.length, "device")}
          >
            <Devices
              devices={screens}
              onUnlink={(device) => propose(unlinking(device, null))}
              onApprove={(device) => propose(approving(device))}
            />
          </Entry>
        )}
        {removed.length > 0 && (
          <Entry
            mark={<Icon name="leave" />}
            name="Removed"
            note={counted(removed.length, "player")}
          >
            <p>
              <NameList names={removed} />
            </p>
            <p class="muted">They can knock to ask to come back.</p>
          </Entry>
        )}
      </div>
      <p class="muted">To add a device, its player types their name on it and taps “That's me”.</p>
      <button type="button" class="button" onClick={() => propose(changingInvite)}>
        Change the invite
      </button>
      <Upkeep />
      {proposed && (
        <Confirm
          title={proposed.question}
          action={proposed.action}
          onConfirm={() => make(proposed)}
          onClose={() => propose(null)}
        >
          {proposed.consequence}
        </Confirm>
      )}
    </>
  );
}
