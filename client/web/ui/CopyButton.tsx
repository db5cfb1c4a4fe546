import { useRef, useState } from "preact/hooks";
import { t } from "../words/catalogue.ts";
import { Button } from "./Button.tsx";
import { toast } from "./toasts.tsx";

/** Plain HTTP has no clipboard API. Where the older way fails too, the text is left to copy. */
export function CopyButton({ text, children }: { text: string; children: string }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [failed, setFailed] = useState(false);

  function copy({ currentTarget: button }: { currentTarget: HTMLButtonElement }) {
    const source = field.current!;
    source.hidden = false;
    source.focus({ preventScroll: true });
    source.setSelectionRange(0, text.length);
    const copied = document.execCommand("copy");
    source.hidden = copied;
    setFailed(!copied);
    if (copied) button.focus();
    toast(t(copied ? "ui-copied" : "ui-copy-by-hand"));
  }

  return (
    <>
      <textarea
        ref={field}
        hidden={!failed}
        readOnly
        value={text}
        aria-label={t("ui-copy-field")}
      />
      <Button onClick={copy}>{children}</Button>
    </>
  );
}
