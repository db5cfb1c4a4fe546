/** Resetting one's own record in a game, and this device's settings for it. */

import { useState } from "preact/hooks";
import { ask } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { clearGameSettings } from "../../ui/settings.ts";
import { Confirm } from "../../ui/Sheet.tsx";
import { toast } from "../../ui/toasts.tsx";
import { t } from "../../words/catalogue.ts";
import { gameTitle } from "../../words/labels.ts";

export function StartAgain({ game, onReset }: { game: string; onReset: () => void }) {
  const titled = { game: gameTitle(game) };
  const [confirming, setConfirming] = useState(false);
  function clearSettings() {
    clearGameSettings(game);
    toast(t("person-cleared", titled));
  }
  return (
    <div class="button-row">
      <Button onClick={clearSettings}>{t("person-clear", titled)}</Button>
      <Button look="danger" onClick={() => setConfirming(true)}>{t("person-reset", titled)}</Button>
      {confirming && (
        <Confirm
          title={t("person-reset-ask", titled)}
          action={t("person-reset-confirm")}
          onConfirm={() => ask("reset_record", { game }).then(onReset)}
          onClose={() => setConfirming(false)}
        >
          {t("person-reset-cost", titled)}
        </Confirm>
      )}
    </div>
  );
}
