/** Tells someone why they have no seat, and offers the way back in. */

import { useState } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { Prompt } from "../../ui/Prompt.tsx";
import { t } from "../../words/catalogue.ts";

export function SeatNotice({ notice, onJoin }: { notice: string; onJoin: () => void }) {
  const [read, setRead] = useState(false);
  const join = () => {
    setRead(true);
    onJoin();
  };
  return read ? null : (
    <Prompt label={t("table-your-seat")}>
      <p>{t("table-no-seat", { notice })}</p>
      <div class="button-row">
        <Button onClick={() => setRead(true)}>{t("table-just-watch")}</Button>
        <Button look="primary" onClick={join}>{t("table-find-seat")}</Button>
      </div>
    </Prompt>
  );
}
