/** The owner's list of who is in, and on which devices. Each entry opens to show its detail. */

import type { ComponentChildren, RenderableProps } from "preact";
import { useState } from "preact/hooks";
import type { LinkedDevice, Person } from "../../protocol/replies.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon, type IconName } from "../../ui/Icon.tsx";
import { Lines, Person as PersonRow } from "../../ui/Row.tsx";
import { Confirm } from "../../ui/Sheet.tsx";
import { useTicks } from "../../ui/timers.ts";
import { toast } from "../../ui/toasts.tsx";
import { Waiting } from "../../ui/Waiting.tsx";
import { type Label, listed, t } from "../../words/catalogue.ts";
import { dotted } from "../../words/labels.ts";
import { Backup } from "./Backup.tsx";
import { type Change, changingInvite, merging, removing, stopping } from "./changes.ts";
import { Devices } from "./Devices.tsx";
import { PersonChooser, standing } from "./PersonChooser.tsx";

/** The host does not say when people come and go, so the list is asked for again. */
const REFRESH_MS = 2000;

function Entry({ summary, children }: RenderableProps<{ summary: ComponentChildren }>) {
  return (
    <details class="people-entry">
      <summary class="row">{summary}</summary>
      {children}
    </details>
  );
}

const group = (icon: IconName, title: Label, note: string) => (
  <>
    <Icon name={icon} />
    <Lines title={t(title)} notes={[note]} />
  </>
);

const deviceCount = ({ length }: readonly LinkedDevice[]) => t("people-devices", { count: length });

interface PersonProps {
  person: Person;
  devices: readonly LinkedDevice[];
  alone: boolean;
  propose: (change: Change) => void;
}

function PersonEntry({ person, devices, alone, propose }: PersonProps) {
  const [choosing, setChoosing] = useState(false);
  const { name, player, owner } = person;
  const note = dotted(standing(person), deviceCount(devices));
  const remove = () => propose(removing(person));
  return (
    <Entry summary={<PersonRow name={name} note={note} />}>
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
  const ticks = useTicks(REFRESH_MS);
  const [proposed, propose] = useState<Change | null>(null);
  const { value, error } = useAnswer(
    () => Promise.all([request("list_people"), request("list_devices")]),
    [changes, ticks],
  );
  if (!value) return <Waiting error={error} />;

  const [everyone, devices] = value;
  const devicesOf = (player: string | null) => devices.filter((each) => each.player === player);
  const people = everyone.filter(({ removed }) => !removed);
  const removed = everyone.filter(({ removed }) => removed).map(({ name }) => name);
  const removedCount = t("people-players", { count: removed.length });
  const screens = devicesOf(null);

  async function confirm({ make, done }: Change) {
    if (await make() && done) toast(done);
    setChanges((count) => count + 1);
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
          <Entry summary={group("tv", "people-screens", deviceCount(screens))}>
            <Devices devices={screens} propose={propose} />
          </Entry>
        )}
        {removed.length > 0 && (
          <Entry summary={group("leave", "people-removed", removedCount)}>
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
