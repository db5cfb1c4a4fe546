import { useLayoutEffect, useState } from "preact/hooks";

/** Renders the component again at each such event. */
export function useRedrawOn(source: EventTarget, event: string): void {
  const [, redraw] = useState<Event>();
  useLayoutEffect(() => {
    source.addEventListener(event, redraw);
    return () => source.removeEventListener(event, redraw);
  }, []);
}
