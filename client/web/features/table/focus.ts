import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Where focus goes when its element has left, best first. */
const REFUGES = [".curtain .primary", ".curtain", ".hand [tabindex='0']", ".dock .primary"];

/**
 * A played card or a closed panel takes focus away with it, and a keyboard would have to start
 * again from the top of the page. This hands focus on instead, and never moves it otherwise.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const element = root.current!;
    let last: HTMLElement | null = null;
    const remember = (event: FocusEvent) => last = event.target as HTMLElement;
    const forget = () => last = null;
    const observer = new MutationObserver(() => {
      if (!last || document.activeElement !== document.body) return;
      const refuges = REFUGES.map((refuge) => element.querySelector<HTMLElement>(refuge));
      (last.isConnected ? last : refuges.find(Boolean))?.focus({ preventScroll: true });
    });
    observer.observe(element, { childList: true, subtree: true });
    element.addEventListener("focusin", remember);
    element.addEventListener("pointerdown", forget);
    return () => observer.disconnect();
  }, []);
}
