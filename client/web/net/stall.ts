/**
 * Getting past a socket that never opens, although the host answers over HTTP.
 *
 * After a resume, Safari can leave every new socket connecting until the page is reloaded (WebKit
 * bug 308073). Closing such a socket can break it until a restart, so the socket is left alone.
 */

import type { Link } from "./link.ts";
import { onWake, whenAlive } from "./probes.ts";
import { update } from "./store.ts";
import { WAS_RELOADED } from "./upgrade.ts";

const DOUBT_MS = 1000;
/** How long a socket has to open, once the host has answered a probe. */
const GRACE_MS = 2000;

/** False from a reload until a socket opens, so that one reload never leads to another. */
let reloadMayHelp = !WAS_RELOADED;

function recover(): void {
  // A forgotten tab that reloaded would take the seat from the one in use.
  if (document.hidden) return;
  if (reloadMayHelp) location.reload();
  else update({ status: "stalled" });
}

/** Resolves when the link's socket has opened or failed. */
export async function whileConnecting(link: Link): Promise<void> {
  const waiting = new AbortController();
  let stopProbing = () => {};
  let timer = setTimeout(() => {
    stopProbing = whenAlive(() => timer = setTimeout(stalled, GRACE_MS));
  }, DOUBT_MS);

  function stalled() {
    onWake(recover, waiting.signal);
    recover();
  }

  if (await link.opened) reloadMayHelp = true;
  clearTimeout(timer);
  stopProbing();
  waiting.abort();
}
