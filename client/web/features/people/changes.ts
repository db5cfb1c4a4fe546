/** What the owner can change under People. Each kind has a question that is asked first. */

import type { LinkedDevice, Person } from "../../protocol/replies.ts";
import { asking } from "../../ui/asking.ts";
import { codeOf } from "../../ui/DeviceCode.tsx";
import { t } from "../../words/catalogue.ts";

export interface Change {
  kind: "invite" | "remove" | "approve" | "unlink" | "merge" | "stop";
  consequence: string;
  make: () => Promise<boolean>;
  done?: string;
}

export const labelOf = ({ label, id }: LinkedDevice) =>
  `${label || t("people-device-unnamed")} (${codeOf(id)})`;

export const changingInvite = (): Change => ({
  kind: "invite",
  consequence: t("people-invite-means"),
  make: asking("change_invite"),
  done: t("people-invite-done"),
});

export const removing = ({ player, name }: Person): Change => ({
  kind: "remove",
  consequence: t("people-remove-means", { name }),
  make: asking("remove", { player }),
  done: t("people-remove-done", { name }),
});

export const approving = (device: LinkedDevice): Change => ({
  kind: "approve",
  consequence: t("people-approve-means", { device: labelOf(device) }),
  make: asking("approve_screen", { device: device.id }),
  done: t("people-approve-done"),
});

/** With no person, the device is a big screen. */
export const unlinking = (device: LinkedDevice, person?: Person): Change => ({
  kind: "unlink",
  consequence: person
    ? t("people-unlink-means", { device: labelOf(device), name: person.name })
    : t("people-unlink-screen", { device: labelOf(device) }),
  make: asking("unlink", { device: device.id }),
  done: t("people-unlink-done"),
});

export function merging(person: Person, into: Person): Change {
  const names = { later: person.name, earlier: into.name };
  return {
    kind: "merge",
    consequence: t("people-merge-means", { ...names, rights: person.owner !== into.owner }),
    make: asking("merge", { player: person.player, into: into.player }),
    done: t("people-merge-done", names),
  };
}

export const stopping = (): Change => ({
  kind: "stop",
  consequence: t("people-stop-means"),
  make: asking("stop_host"),
});
