/**
 * Noticing a dead socket, and the network's return.
 *
 * Silence is counted in ticks and not read off the clock, so a page that was itself held up does
 * not blame the host. A dead socket is dropped in time to be replaced within two seconds.
 */

import type { Link } from "./link.ts";

const TICK_MS = 250;
const PING_AT = 2;
const DROP_AT = 6;
const PATIENT_DROP_AT = 40;
/** Requests are answered in order, so a ping waits behind these. */
const SLOW = /^(hint|coach|upload|play_on|get_|list_)/;
const PROBE_MS = 400;

export function onWake(listener: () => void): () => void {
  const wake = () => document.hidden || listener();
  const stop = new AbortController();
  for (const event of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(event, wake, { signal: stop.signal });
  }
  return () => stop.abort();
}

export function keepAlive(link: Link): void {
  let silence = 0;
  let justWoke = false;
  const ping = () => link.ask("ping").catch(() => {});
  const ticker = setInterval(() => {
    silence = link.heard ? 0 : silence + 1;
    justWoke &&= !link.heard;
    link.heard = false;
    if (silence === PING_AT) ping();
    if (silence >= (link.awaits(SLOW) && !justWoke ? PATIENT_DROP_AT : DROP_AT)) link.close();
  }, TICK_MS);
  const stopWaking = onWake(() => {
    link.heard = false;
    justWoke = true;
    silence = PING_AT;
    ping();
  });
  link.closed.then(() => {
    clearInterval(ticker);
    stopWaking();
  });
}

/**
 * Wait until the host answers over HTTP, since browsers put off a WebSocket after failed ones.
 * Probes overlap, so that a lost one delays nothing and a slow one still counts.
 */
export function hostIsAlive(): Promise<void> {
  return new Promise((resolve) => {
    const probe = () => {
      const limit = new AbortController();
      setTimeout(() => limit.abort(), 4 * PROBE_MS);
      // Each has its own address, or the browser's cache would queue one behind another.
      fetch(`/alive?${Date.now()}`, { cache: "no-store", signal: limit.signal }).then((answer) => {
        if (answer.status !== 204) return;
        clearInterval(prober);
        stopWaking();
        resolve();
      }, () => {});
    };
    const prober = setInterval(probe, PROBE_MS);
    const stopWaking = onWake(probe);
    probe();
  });
}
