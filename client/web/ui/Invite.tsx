import { useState } from "preact/hooks";
import { useStore } from "../net/store.ts";
import { t } from "../words/catalogue.ts";
import { CopyButton } from "./CopyButton.tsx";
import QrCode, { addressOf } from "./QrCode.tsx";
import { Select } from "./Select.tsx";

export default function Invite() {
  const invites = useStore().screen?.host?.invites ?? [];
  const choices = invites.map(addressOf).map((address) => [address, address] as const);
  const [chosen, choose] = useState("");
  const link = invites.find((each) => addressOf(each) === chosen) ?? invites[0];
  return (
    <>
      <QrCode invite={link} />
      <CopyButton text={link}>{t("ui-copy-link")}</CopyButton>
      <details>
        <summary>{t("ui-invite-trouble")}</summary>
        <div class="stack">
          <p class="muted">{t("ui-invite-help")}</p>
          {invites.length > 1 && (
            <Select
              label={t("ui-other-address")}
              value={chosen}
              choices={choices}
              onChange={choose}
            />
          )}
        </div>
      </details>
    </>
  );
}
