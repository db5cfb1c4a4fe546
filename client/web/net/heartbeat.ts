/**
 * Noticing a dead socket.
 *
 * Silence alone may be a busy host or a stall in the Wi-Fi, which a socket outlives. So a socket is
 * dropped only when it stays silent while the host answers a probe. That is soon enough for the
 * next to be open within two seconds of the network. Silence is counted in ticks and not read off
 * the clock, so a page that was itself held up does not blame the host.
 */

import type { Link } from "./link.ts";
import { onWake, whenAlive } from "./probes.ts";

const TICK_MS = 200;
const PING_AT = 2;
const DOUBT_AT = 5;
const PATIENT_DOUBT_AT = 50;
const GRACE_TICKS = 2;
/** Requests are answered in order, so a ping waits behind these. */
const SLOW = /^(hint|coach|upload|play_on|back_up|get_|list_)/;

export function keepAlive(link: Link, onDoubt: (doubtful: boolean) => void): void {
  let silence = 0;
  let justWoke = false;
  let dropAt = Infinity;
  let stopProbing: (() => void) | null = null;
  const ping = () => link.ask("ping").catch(() => {});

  function heard() {
    [link.heard, justWoke, silence, dropAt] = [false, false, 0, Infinity];
    if (!stopProbing) return;
    stopProbing();
    stopProbing = null;
    onDoubt(false);
  }

  const ticker = setInterval(() => {
    if (link.heard) return heard();
    if (++silence === PING_AT) ping();
    if (silence >= dropAt) return link.close();
    const doubtAt = link.awaits(SLOW) && !justWoke ? PATIENT_DOUBT_AT : DOUBT_AT;
    if (silence < doubtAt || stopProbing) return;
    stopProbing = whenAlive(() => dropAt = silence + GRACE_TICKS);
    onDoubt(true);
  }, TICK_MS);

  const open = new AbortController();
  onWake(() => {
    if (link.heard) heard();
    justWoke = true;
    silence = Math.max(silence, PING_AT);
    ping();
  }, open.signal);
  link.closed.then(() => {
    clearInterval(ticker);
    open.abort();
    stopProbing?.();
  });
}
