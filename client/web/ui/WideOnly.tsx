import type { ComponentChildren } from "preact";
import { useRedrawOn } from "./redraw.ts";

const wide = matchMedia("(min-width: 52rem) and (min-height: 36rem)");

/** What a phone has no room for. It is left out, not hidden, so a phone fetches none of its parts. */
export function WideOnly({ children }: { children: ComponentChildren }) {
  useRedrawOn(wide, "change");
  return wide.matches ? <div class="wide-only">{children}</div> : null;
}
