/** A practice table is not stored, so a restarted host has none to come back to. */

import { useEffect, useRef } from "preact/hooks";
import type { Status } from "../../net/store.ts";
import type { Screen } from "../../protocol/screen.ts";
import { toast } from "../../ui/toasts.tsx";
import { t } from "../../words/catalogue.ts";

export function useLostPracticeNotice(screen: Screen | null, status: Status): void {
  const table = screen?.table;
  const practising = !!table && table.stage !== "lobby" && table.match === null;
  const cutOff = useRef(false);
  useEffect(() => {
    if (status !== "online") {
      cutOff.current ||= practising;
      return;
    }
    if (cutOff.current && !table) toast(t("table-practice-lost"));
    cutOff.current = false;
  }, [status, practising]);
}
