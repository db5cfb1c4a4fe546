/** A modal dialog: a sheet from the bottom of a phone, and a card on anything larger. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../words/catalogue.ts";
import { useBackToClose } from "./back.ts";
import { Button } from "./Button.tsx";
import { IconButton } from "./Icon.tsx";
import { PromptOutlet } from "./Prompt.tsx";

interface Props {
  title: string;
  onClose: () => void;
  /** It has an address of its own, so Back closes it already. */
  routed?: boolean;
  /** Beside the title. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** It is open for as long as it is rendered, and gives focus back when it goes. */
export function Sheet({ title, onClose, routed, tools, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useBackToClose(onClose, !routed);
  useLayoutEffect(() => {
    const element = dialog.current!;
    element.showModal();
    return () => element.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="sheet"
      aria-label={title}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <header>
        <h2>{title}</h2>
        {tools}
        <IconButton icon="close" label={t("common-close")} onClick={onClose} />
      </header>
      <PromptOutlet />
      <div class="sheet-body stack" tabIndex={0} role="group" aria-label={title}>{children}</div>
    </dialog>
  );
}

interface ConfirmProps extends Props {
  action: string;
  onConfirm: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, onConfirm, onClose, children }: ConfirmProps) {
  const confirm = () => {
    onClose();
    onConfirm();
  };
  return (
    <Sheet title={title} onClose={onClose}>
      <p>{children}</p>
      <div class="button-row">
        <Button onClick={onClose}>{t("common-cancel")}</Button>
        <Button look="danger" onClick={confirm}>{action}</Button>
      </div>
    </Sheet>
  );
}
