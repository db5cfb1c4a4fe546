/** What is shown while there is no connection to speak of. */

import { connect, connectAfresh } from "../../net/connection.ts";
import { forgetHost } from "../../net/identity.ts";
import { IS_TELEVISION } from "../../net/storage.ts";
import type { Status } from "../../net/store.ts";
import { Door } from "./Door.tsx";

export const FULL = "The host is full. Waiting for room…";

function knockInstead() {
  forgetHost();
  location.reload();
}

const STOPS: Partial<Record<Status, [title: string, text: string, action: string, () => void]>> = {
  replaced: [
    "Open in another tab",
    "Another tab has taken over your place.",
    "Play here instead",
    connect,
  ],
  removed: [
    "You were removed",
    "The host's owner has removed you. You can knock, and they may let you back in.",
    "Ask to come back",
    connectAfresh,
  ],
  unlinked: [
    "This device was unlinked",
    IS_TELEVISION
      ? "The host's owner has unlinked this big screen."
      : "The host's owner has unlinked it. Your name and record are kept. To get them back, " +
        "give your name and tap “That's me”, and the owner can link this device again.",
    "Get in again",
    connectAfresh,
  ],
  unknown: [
    "The host does not know this device",
    "That happens when it is restored from a backup made before you came. Give your name again.",
    "Get in again",
    connectAfresh,
  ],
  declined: [
    "Not let in",
    "The host's owner declined your knock, or did not see it in time.",
    "Try again",
    connect,
  ],
  wrong_host: [
    "This is another host",
    "The host at this address is not the one that invited you. Scan its invite, or knock.",
    "Knock instead",
    knockInstead,
  ],
  stalled: [
    "This browser is stuck",
    "The host answers, but the browser will not open the game's connection to it. If a reload " +
    "does not help, quit the browser and open it again, or turn off any VPN or proxy.",
    "Reload",
    () => location.reload(),
  ],
  outdated: [
    "The host was updated",
    "This page is older than the host. It should reload by itself.",
    "Reload",
    () => location.reload(),
  ],
};

export const isStopped = (status: Status) => status in STOPS;

export function Stopped({ status }: { status: Status }) {
  if (!STOPS[status]) {
    return (
      <Door>
        <p class="waiting" role="status">{status === "full" ? FULL : "Looking for the host…"}</p>
      </Door>
    );
  }
  const [title, text, action, act] = STOPS[status];
  return (
    <Door>
      <div class="stack" role="alert">
        <h2>{title}</h2>
        <p>{text}</p>
      </div>
      <button type="button" class="button primary" onClick={act}>{action}</button>
    </Door>
  );
}
