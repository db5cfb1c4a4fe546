/** Whether a watcher's page is laid out for a big screen. */

import { useEffect, useState } from "preact/hooks";
import { IS_TELEVISION, stored } from "../../net/storage.ts";

const television = stored("television", IS_TELEVISION, "tab");
const listeners = new Set<(on: boolean) => void>();

export function setTelevision(on: boolean) {
  television.set(on);
  listeners.forEach((listener) => listener(on));
}

export function useTelevision(): boolean {
  const [, redraw] = useState(television.get);
  useEffect(() => {
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
  return television.get();
}
