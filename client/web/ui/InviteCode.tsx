/** The invite, as a code to scan and a link to send. It is fetched when it is first shown. */

import { t } from "../words/catalogue.ts";
import { onDemand } from "./OnDemand.tsx";
import { Sheet } from "./Sheet.tsx";

export const InviteCode = onDemand(() => import("./QrCode.tsx"));
const Invite = onDemand(() => import("./Invite.tsx"));

export function InviteSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("common-invite-friends")} onClose={onClose}>
      <Invite />
    </Sheet>
  );
}
