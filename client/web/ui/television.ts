/** Whether this tab is a big screen. The host keeps that, since it must send one no hand. */

import { attempt, request } from "./asking.ts";
import { useStore } from "../net/store.ts";

export function setTelevision(on: boolean) {
  attempt(request("big_screen", { on }));
}

export function useTelevision(): boolean {
  return !!useStore().screen?.me.big_screen;
}
