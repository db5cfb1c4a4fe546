/** Short messages that go away by themselves. */

import { useLayoutEffect, useState } from "preact/hooks";

interface Toast {
  text: string;
  tone: "plain" | "bad";
}

// A modal dialog covers and silences the page, so the outlet mounted last is the one that speaks.
const outlets: ((toast: Toast | null) => void)[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string, tone: Toast["tone"] = "plain") {
  const clear = () => outlets.forEach((show) => show(null));
  clear();
  outlets.at(-1)?.({ text, tone });
  clearTimeout(timer);
  timer = setTimeout(clear, 2500 + 40 * text.length);
}

export function Toasts() {
  const [shown, show] = useState<Toast | null>(null);
  useLayoutEffect(() => {
    outlets.push(show);
    return () => outlets.splice(outlets.indexOf(show), 1);
  }, []);
  return (
    <div class="toasts" role="status">
      {shown && <p key={shown.text} class={`toast ${shown.tone}`}>{shown.text}</p>}
    </div>
  );
}
