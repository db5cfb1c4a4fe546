import { t } from "../../words/catalogue.ts";

const COMMAND = "cardtable invite --owner";

/** An owner whose only browser has forgotten its key has nobody to answer a knock. */
export function LockedOutOwner() {
  return (
    <details class="locked-out">
      <summary>{t("door-locked-out")}</summary>
      <p>{t("door-locked-out-help")}</p>
      <code>{COMMAND}</code>
    </details>
  );
}
