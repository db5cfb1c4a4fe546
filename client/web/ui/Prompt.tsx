/**
 * What comes unasked: questions such as a knock, notices and toasts.
 *
 * They are drawn in one layer, which moves to wherever it can be seen and covers nothing: into the
 * dialog that is on top, or else onto a table's desk. It takes their state with it.
 */

import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../words/catalogue.ts";

const layer = document.createElement("div");
layer.className = "prompts";
layer.setAttribute("aria-live", "polite");

/** In the order that they came, which for dialogs is from the lowest. */
const outlets: HTMLElement[] = [];

function moveLayer() {
  const onPage = [...document.querySelectorAll<HTMLElement>(".prompt-outlet")]
    .filter((outlet) => outlets.includes(outlet));
  const best = outlets.filter((outlet) => outlet.closest("dialog")).at(-1) ?? onPage.at(-1);
  if (layer.parentNode !== best) best?.append(layer);
}

/** A place for the layer. The page has one, and so have each sheet and a table. */
export function PromptOutlet() {
  const outlet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = outlet.current!;
    outlets.push(element);
    moveLayer();
    return () => {
      outlets.splice(outlets.indexOf(element), 1);
      moveLayer();
    };
  }, []);
  return <div ref={outlet} class="prompt-outlet" />;
}

interface Props {
  /** What a screen reader calls it. */
  label: string;
  /** How many of its kind are waiting, this one included. */
  count?: number;
  children: ComponentChildren;
}

/** Its children are in the layer for as long as it is rendered. */
export function InLayer({ children }: { children: ComponentChildren }) {
  const slot = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    layer.append(slot);
    return () => slot.remove();
  }, []);
  return createPortal(<>{children}</>, slot);
}

/** A sheet that it opens goes beside it, not inside. */
export function Prompt({ label, count = 1, children }: Props) {
  return (
    <InLayer>
      <div class="panel stack prompt-card" role="group" aria-label={label}>
        {count > 1 && <span class="chip">{t("banner-one-of", { count })}</span>}
        {children}
      </div>
    </InLayer>
  );
}
