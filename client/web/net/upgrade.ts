/** Reloading a page that was left open while the host was upgraded. */

import { type Greeting, PROTOCOL } from "../protocol/opening.ts";
import { stored } from "./storage.ts";

export const BUILD = document.querySelector<HTMLMetaElement>("meta[name=build]")!.content;
const reloadedFor = stored("reloaded-for", "", "tab");
const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
export const WAS_RELOADED = visit?.type === "reload";
/** By an address, and not by a reload or by Back. */
export const WAS_OPENED = !visit || visit.type === "navigate";

/** Whether this page can talk to the host. If not, it may be reloading. */
export function isUpToDate(greeting: Greeting): boolean {
  const step = `${BUILD} ${greeting.page}`;
  // Once for each step, since a cache could serve the old page for ever.
  if (greeting.page !== BUILD && reloadedFor.get() !== step && !justReloaded()) {
    reloadedFor.set(step);
    location.reload();
    return false;
  }
  return greeting.protocol === PROTOCOL;
}

/** Stands in for the note above where the browser keeps nothing. */
function justReloaded(): boolean {
  return WAS_RELOADED && performance.now() < 1000;
}
