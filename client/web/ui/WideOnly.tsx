import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";

const wide = matchMedia("(min-width: 52rem) and (min-height: 36rem)");

/** What a phone has no room for. It is left out, not hidden, so a phone fetches none of its parts. */
export function WideOnly({ children }: { children: ComponentChildren }) {
  const [shown, show] = useState(wide.matches);
  useEffect(() => {
    const follow = () => show(wide.matches);
    follow();
    wide.addEventListener("change", follow);
    return () => wide.removeEventListener("change", follow);
  }, []);
  return shown ? <div class="wide-only">{children}</div> : null;
}
