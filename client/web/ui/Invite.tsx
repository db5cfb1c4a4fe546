import { useState } from "preact/hooks";
import { useStore } from "../net/store.ts";
import { t } from "../words/catalogue.ts";
import { CopyButton } from "./CopyButton.tsx";
import QrCode, { addressOf } from "./QrCode.tsx";

export default function Invite() {
  const invites = useStore().screen?.host?.invites ?? [];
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
            <label class="field">
              {t("ui-other-address")}
              <select value={addressOf(link)} onChange={(e) => choose(e.currentTarget.value)}>
                {invites.map(addressOf).map((each) => <option key={each}>{each}</option>)}
              </select>
            </label>
          )}
        </div>
      </details>
    </>
  );
}
