/** The owner's list of who is in, and on which devices. Each entry opens to show its detail. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { LinkedDevice, Person } from "../../protocol/replies.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { Button } from "../../ui/Button.tsx";
import { Caption } from "../../ui/Caption.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { Confirm } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/toasts.tsx";
import { Waiting } from "../../ui/Waiting.tsx";
import { listed, t } from "../../words/catalogue.ts";
import { Backup } from "./Backup.tsx";
import { type Change, changingInvite, merging, removing, stopping } from "./changes.ts";
import { Devices } from "./Devices.tsx";
import { PersonChooser, standing } from "./PersonChooser.tsx";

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
        <Caption of={name}>{note}</Caption>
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
  const note = `${standing(person)} · ${t("people-devices", { count: devices.length })}`;
  const remove = () => propose(removing(person));
  return (
    <Entry mark={<Avatar name={name} />} name={name} note={note}>
      <Devices devices={devices} person={person} propose={propose} />
      <div class="button-row">
        {!alone && <Button onClick={() => setChoosing(true)}>{t("people-merge")}</Button>}
        {!owner && (
          <Button look="danger" aria-label={t("people-remove-which", { name })} onClick={remove}>
            {t("people-remove-do")}
          </Button>
        )}
      </div>
      {choosing && (
        <PersonChooser
          title={t("people-merge-with", { name })}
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

  async function confirm({ make, done }: Change) {
    if (await make() && done) toast(done);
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
            name={t("people-screens")}
            note={t("people-devices", { count: screens.length })}
          >
            <Devices devices={screens} propose={propose} />
          </Entry>
        )}
        {removed.length > 0 && (
          <Entry
            mark={<Icon name="leave" />}
            name={t("people-removed")}
            note={t("people-players", { count: removed.length })}
          >
            <p>{listed(removed)}</p>
            <p class="muted">{t("people-removed-help")}</p>
          </Entry>
        )}
      </div>
      <p class="muted">{t("people-add-device")}</p>
      <Button onClick={() => propose(changingInvite())}>{t("people-invite")}</Button>
      <Backup />
      <Button look="danger" onClick={() => propose(stopping())}>{t("people-stop")}</Button>
      {proposed && (
        <Confirm
          title={t(`people-${proposed.kind}-ask`)}
          action={t(`people-${proposed.kind}-do`)}
          onConfirm={() => confirm(proposed)}
          onClose={() => propose(null)}
        >
          {proposed.consequence}
        </Confirm>
      )}
    </>
  );
}
