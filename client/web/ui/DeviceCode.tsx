/** What tells a device from another with the same label, in the owner's list and on itself. */

import { useStore } from "../net/store.ts";
import { t } from "../words/catalogue.ts";

export const codeOf = (id: string) => id.slice(0, 4).toUpperCase();

export function DeviceCode() {
  const me = useStore().screen?.me;
  if (!me?.device) return null;
  return (
    <p class="muted">
      {t("ui-device", { code: codeOf(me.device) })}{" "}
      {!me.player && !me.approved && t("ui-device-unapproved")}
    </p>
  );
}
