/**
 * Questions that come unasked, such as a knock, and can be answered whatever else is up.
 *
 * A modal dialog covers the page and takes all its taps. So every prompt is drawn in one layer,
 * which moves into whichever dialog is on top, and takes the prompts' state with it.
 */

import { type ComponentChildren, createPortal } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";

const layer = document.createElement("div");
layer.className = "prompts";
layer.setAttribute("aria-live", "polite");

/** The page's own first, then those of the open dialogs, from the lowest. */
const outlets: HTMLElement[] = [];
const moveLayer = () => outlets.at(-1)?.append(layer);

/** A place for the layer. The page has one, and so has each sheet. */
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

/** It is up for as long as it is rendered. A sheet that it opens goes beside it, not inside. */
export function Prompt({ label, count = 1, children }: Props) {
  const slot = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    layer.append(slot);
    return () => slot.remove();
  }, []);
  return createPortal(
    <div class="panel stack prompt-card" role="group" aria-label={label}>
      {count > 1 && <span class="chip">1 of {count}</span>}
      {children}
    </div>,
    slot,
  );
}
