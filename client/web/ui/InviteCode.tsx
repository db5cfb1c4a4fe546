/** The invite, as a code to scan and a link to send. */

import { useState } from "preact/hooks";
import { useStore } from "../net/store.ts";
import { Sheet } from "./Sheet.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { onDemand } from "./OnDemand.tsx";

const QrCode = onDemand(() => import("./QrCode.tsx"));

const addressOf = (invite: string) => invite.split("/")[2];

/** As wide as its container. With `bare`, the code has no words under it. */
export function InviteCode({ bare, invite }: { bare?: boolean; invite?: string }) {
  const likeliest = useStore().screen?.host?.invites[0];
  const link = invite ?? likeliest;
  if (!link) return null;
  return (
    <figure class="invite-code">
      <QrCode text={link} />
      {!bare && (
        <figcaption>
          Scan to join, or knock at <b>{addressOf(link)}</b>
        </figcaption>
      )}
    </figure>
  );
}

export function Invite() {
  const invites = useStore().screen?.host?.invites ?? [];
  const [chosen, choose] = useState("");
  const link = invites.find((each) => addressOf(each) === chosen) ?? invites[0];
  return (
    <>
      <InviteCode invite={link} />
      <CopyButton text={link}>Copy the link</CopyButton>
      <details>
        <summary>Can't get in?</summary>
        <div class="stack">
          <p class="muted">
            Guests must be on the same Wi-Fi as the host. A guest network or a VPN keeps devices
            apart, and the host's firewall may need to allow this port.
          </p>
          {invites.length > 1 && (
            <label class="field">
              Try another of the host's addresses
              <select
                value={addressOf(link)}
                onChange={(event) => choose(event.currentTarget.value)}
              >
                {invites.map(addressOf).map((each) => <option key={each}>{each}</option>)}
              </select>
            </label>
          )}
        </div>
      </details>
    </>
  );
}

export function InviteSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title="Invite friends" onClose={onClose}>
      <Invite />
    </Sheet>
  );
}
