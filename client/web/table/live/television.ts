/** Whether a watcher's page is laid out for a big screen. */

import { useEffect, useState } from "preact/hooks";
import { IS_TELEVISION } from "../../net/storage.ts";

let television = IS_TELEVISION;
const listeners = new Set<(on: boolean) => void>();

export function setTelevision(on: boolean) {
  television = on;
  listeners.forEach((listener) => listener(on));
}

export function useTelevision(): boolean {
  const [, redraw] = useState(television);
  useEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  return television;
}
