/**
 * Waiting for the host to be within reach.
 *
 * Probes go over HTTP, because Chromium puts off a WebSocket by seconds after a dozen failed ones.
 * But where packets just vanish it goes on connecting for probes that were given up, ever more
 * slowly, and six of those block the rest. So while probes time out, the dozen is spent too.
 * That means closing sockets that are still connecting, which no other browser is put through.
 */

import { IS_CHROMIUM } from "./browser.ts";
import { SOCKET_URL } from "./link.ts";

const PROBE_MS = 400;
const PROBE_LIMIT_MS = 1600;
const SOCKET_MS = 4000;
const MOST_SOCKETS = IS_CHROMIUM ? 11 : 0;

export function onWake(listener: () => void, signal: AbortSignal): void {
  for (const event of ["visibilitychange", "pageshow", "online"]) {
    addEventListener(event, () => document.hidden || listener(), { signal });
  }
}

/** Call back once the host answers, unless stopped first. */
export function whenAlive(then: () => void): () => void {
  const waiting = new AbortController();
  let timingOut = false;
  let socket: WebSocket | undefined;
  let sockets = 0;

  function answered() {
    if (waiting.signal.aborted) return;
    stop();
    then();
  }

  // Probes overlap, so that a lost one delays nothing and a slow one still counts.
  function probe() {
    const limit = new AbortController();
    setTimeout(() => limit.abort(), PROBE_LIMIT_MS);
    // Each has its own address, or the browser's cache would queue one behind another.
    fetch(`/alive?${Date.now()}`, { cache: "no-store", signal: limit.signal }).then(
      ({ status }) => status === 204 && answered(),
      () => timingOut = limit.signal.aborted,
    );
  }

  function probeBySocket() {
    if (!timingOut || ++sockets > MOST_SOCKETS) return;
    socket?.close();
    socket = new WebSocket(SOCKET_URL);
    socket.onopen = answered;
  }

  const timers = [setInterval(probe, PROBE_MS), setInterval(probeBySocket, SOCKET_MS)];
  function stop() {
    waiting.abort();
    timers.forEach(clearInterval);
    socket?.close();
  }
  onWake(probe, waiting.signal);
  probe();
  return stop;
}
