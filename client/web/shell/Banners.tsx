/** Notices that sit above whichever screen is up. */

import { useEffect, useState } from "preact/hooks";
import { useStore } from "../net/index.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { PromptOutlet } from "../ui/Prompt.tsx";
import { Knocks } from "./Knocks.tsx";
import { FULL, isStopped } from "./Stopped.tsx";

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

function Warning({ text }: { text: string }) {
  const [dismissed, setDismissed] = useState(false);
  return dismissed ? null : (
    <p class="alert bad">
      <Icon name="warning" /> {text}
      <IconButton icon="close" label="Dismiss" onClick={() => setDismissed(true)} />
    </p>
  );
}

export function Banners() {
  const { screen, status, shuffleWarning, earlierFault } = useStore();
  const trouble = screen && (status === "full" ? FULL : screen.host?.trouble);
  if (isStopped(status)) return null;
  return (
    <aside class="alerts" aria-label="Notices" aria-live="polite">
      {status === "connecting" && screen && <Reconnecting />}
      {trouble && (
        <p class="alert bad">
          <Icon name="warning" /> {trouble}
        </p>
      )}
      {shuffleWarning && <Warning key={screen?.table?.match} text={shuffleWarning} />}
      {earlierFault && <Warning key={earlierFault} text={earlierFault} />}
      <PromptOutlet />
      <Knocks />
    </aside>
  );
}
