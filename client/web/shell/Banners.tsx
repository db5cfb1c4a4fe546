/** Notices that sit above whichever screen is up. */

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../net/index.ts";
import { update } from "../net/store.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Knocks } from "./Knocks.tsx";
import { isStopped } from "./Stopped.tsx";

/** Most breaks are mended before anyone needs to know, and a long one calls for advice. */
const NOTICE_MS = 600;
const ADVICE_MS = 10_000;

function Reconnecting() {
  const [text, setText] = useState("");
  useEffect(() => {
    const advice = "Reconnecting… Check that the host is running and that you are on its Wi-Fi.";
    const timers = [
      setTimeout(setText, NOTICE_MS, "Reconnecting…"),
      setTimeout(setText, ADVICE_MS, advice),
    ];
    return () => timers.forEach(clearTimeout);
  }, []);
  return text ? <p class="alert waiting">{text}</p> : null;
}

export function Banners() {
  const { screen, status, earlierFault } = useStore();
  const trouble = status === "full" ? "The host is full. Waiting for room…" : screen?.host?.trouble;
  if (isStopped(status)) return null;
  return (
    <aside class="alerts" aria-label="Notices" aria-live="polite">
      {status === "connecting" && screen && <Reconnecting />}
      {trouble && (
        <p class="alert bad">
          <Icon name="warning" /> {trouble}
        </p>
      )}
      {earlierFault && (
        <p class="alert bad">
          <Icon name="warning" /> {earlierFault}
          <IconButton icon="close" label="Dismiss" onClick={() => update({ earlierFault: null })} />
        </p>
      )}
      <Knocks />
    </aside>
  );
}
