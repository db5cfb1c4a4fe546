/** The offer of the host's `.local` name, on a device that has been seen to reach it. */

import { moveTo } from "../../net/local-name.ts";
import { useStore } from "../../net/store.ts";
import { Button } from "../../ui/Button.tsx";
import { toast } from "../../ui/toasts.tsx";
import { t } from "../../words/catalogue.ts";

export function LocalName() {
  const { localName } = useStore();
  if (!localName) return null;
  const go = async () => await moveTo(localName) || toast(t("door-local-silent"));
  return (
    <section class="panel stack">
      <p class="muted">{t("door-local")}</p>
      <Button onClick={go}>{t("door-local-go", { name: localName.split(":")[0] })}</Button>
    </section>
  );
}
