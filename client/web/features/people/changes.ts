/** What the owner can change under People, each with the question that is asked first. */

import { request } from "../../ui/asking.ts";
import type { LinkedDevice, Person } from "../../protocol/replies.ts";
import { isolated } from "../../words/catalogue.ts";
import { labelOf } from "./Devices.tsx";

export interface Change {
  question: string;
  consequence: string;
  action: string;
  ask: () => Promise<unknown>;
  done: string;
}

export const changingInvite: Change = {
  question: "Change the invite?",
  consequence: "The old link and QR code stop working. Everyone who is in stays in. " +
    "Big screens that you have approved show the new code, and the others must knock.",
  action: "Change it",
  ask: () => request("change_invite"),
  done: "The invite has changed.",
};

export function removing({ player, name }: Person): Change {
  return {
    question: "Remove this player?",
    consequence: `${isolated(name)} is shut out, and bots take their seats, which ends any ` +
      "Daily attempt. The invite changes too. Everyone else stays in, and so do approved screens.",
    action: "Remove",
    ask: () => request("remove", { player }),
    done: `${isolated(name)} was removed, and the invite is new.`,
  };
}

export function approving(device: LinkedDevice): Change {
  return {
    question: "Approve this big screen?",
    consequence: `${isolated(labelOf(device))} will show knocks and every new invite, so approve ` +
      "only a screen that you can see in the room.",
    action: "Approve",
    ask: () => request("approve_screen", { device: device.id }),
    done: "The big screen was approved.",
  };
}

/** With no person, the device is a big screen. */
export function unlinking(device: LinkedDevice, person: Person | null): Change {
  const label = isolated(labelOf(device));
  return {
    question: "Unlink this device?",
    consequence: person
      ? `${label} can no longer play as ${isolated(person.name)}, who keeps their name, seats ` +
        "and record."
      : `${label} stops showing the tables. With the invite, it can be a big screen again.`,
    action: "Unlink",
    ask: () => request("unlink", { device: device.id }),
    done: "The device was unlinked.",
  };
}

export function merging(person: Person, into: Person): Change {
  const [later, earlier] = [isolated(person.name), isolated(into.name)];
  const rights = person.owner !== into.owner ? " All those devices get an owner's rights." : "";
  return {
    question: "Are they the same person?",
    consequence: `${later} and ${earlier} become one player, called ${earlier}, with the ` +
      `records and devices of both.${rights} This cannot be undone.`,
    action: "Merge",
    ask: () => request("merge", { player: person.player, into: into.player }),
    done: `${later} is now ${earlier}.`,
  };
}
