/** Short messages that go away by themselves. */

import { useState } from "preact/hooks";
import { InLayer } from "./Prompt.tsx";

interface Toast {
  text: string;
  tone: "plain" | "bad";
}

let show: ((toast: Toast | null) => void) | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string, tone: Toast["tone"] = "plain") {
  show?.({ text, tone });
  clearTimeout(timer);
  timer = setTimeout(() => show?.(null), 2500 + 40 * text.length);
}

export function Toasts() {
  const [shown, setShown] = useState<Toast | null>(null);
  show = setShown;
  return (
    <InLayer>
      <div class="toasts" role="status">
        {shown && <p key={shown.text} class={`toast ${shown.tone}`}>{shown.text}</p>}
      </div>
    </InLayer>
  );
}
