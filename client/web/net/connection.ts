/** The page's connection: one link after another, for as long as the host will have us. */

import { hex, random } from "../protocol/bytes.ts";
import { Close, fingerprint, type Pass } from "../protocol/opening.ts";
import type { Fields, Kind, Reply } from "../protocol/kinds.ts";
import type { Screen } from "../protocol/screen.ts";
import { deviceLabel } from "./device-label.ts";
import { keepAlive } from "./heartbeat.ts";
import {
  hideInvite,
  keepOwnPass,
  markTried,
  ownPass,
  passes,
  proveDevice,
  takeInvite,
} from "./identity.ts";
import { GIVEN_UP, Link, OFFLINE } from "./link.ts";
import { whenAlive } from "./probes.ts";
import { whileConnecting } from "./stall.ts";
import { IS_TELEVISION, stored } from "./storage.ts";
import { current, type Status, subscribe, update } from "./store.ts";
import { isUpToDate } from "./upgrade.ts";

const FINAL: Record<number, Status> = {
  [Close.replaced]: "replaced",
  [Close.removed]: "removed",
  [Close.declined]: "declined",
};
const OPENING_MS = 5000;
const RETRY_MS = 300;
const FULL_RETRY_MS = 3000;
const REQUEST_WAIT_MS = 5000;
/** Requests that do no harm if the host has had them already. */
const REPEATABLE =
  /^(get_|list_|coach|ready|name|choose_face|sit|watch|leave|configure|set_level|commit|reveal)/;

/** The host puts players back in their seats, but leaves it to watchers to ask again. */
const watching = stored<number | null>("watching", null, "tab");
/** Said in each hello, so that not even the first screen after a break has a hand in it. */
const bigScreen = stored("television", false, "tab");
const isBigScreen = () => IS_TELEVISION || bigScreen.get();
const THIS_TAB = hex(random(8));
const latestTab = stored("latest-tab", THIS_TAB);
const refusedKeys = new Set<string>();
let online: Link | null = null;
let isAfresh = false;

/** Raised where trying again would not help. */
class Stop {
  constructor(readonly status: Status) {}
}

function choosePass(host: string): Pass | null {
  const held = passes();
  const fitting = held.filter((pass) => pass.fingerprint === host);
  if (held.length && !fitting.length) throw new Stop("wrong_host");
  return fitting.find((pass) => !refusedKeys.has(pass.psk)) ?? null;
}

async function sayHello(link: Link, hostKey: Uint8Array, pass: Pass | null): Promise<void> {
  try {
    await link.shakeHands(hostKey, pass);
    const about = { device: deviceLabel(), big_screen: isBigScreen() };
    await link.ask("hello", { ...proveDevice(link.handshakeHash), ...about });
  } catch (error) {
    if (pass && error === OFFLINE && await link.closed === Close.unknownKey) {
      // The key is not erased, since a close code proves nothing.
      refusedKeys.add(pass.psk);
      markTried(pass);
      if (pass.psk !== ownPass()?.psk) update({ inviteTrouble: "expired" });
    }
    throw error;
  }
  if (pass) markTried(pass);
}

async function open(link: Link): Promise<void> {
  const greeting = await link.greeting();
  if (!isUpToDate(greeting)) throw new Stop("outdated");
  const host = fingerprint(greeting.key);
  await sayHello(link, greeting.key, choosePass(host));
  // Its key was refused, and only now can the host say why in a way that is to be believed.
  const { me } = link.screen!;
  if (!me.psk && !isAfresh && refusedKeys.has(ownPass()?.psk ?? "")) {
    if (me.was || !IS_TELEVISION) throw new Stop(me.was ?? "unknown");
  }

  const table = watching.get();
  if (table !== null && !link.screen!.table) {
    await link.ask("watch", { table }).catch(unlessRefused);
  }
  if (document.hidden) await link.ask("presence", { here: false }).catch(unlessRefused);

  let shown: Screen | null = null;
  link.onScreen = (screen) => {
    const { psk } = screen.me;
    if (psk && psk !== shown?.me.psk) {
      keepOwnPass({ psk: hex(psk), fingerprint: host });
      refusedKeys.delete(hex(psk));
      isAfresh = false;
    }
    if (screen.me.player || (IS_TELEVISION && screen.me.admitted)) hideInvite();
    if (screen.table !== shown?.table) {
      watching.set(screen.table?.seat === null ? screen.table.id : null);
    }
    if (screen.me.big_screen !== bigScreen.get()) {
      bigScreen.set(screen.me.big_screen);
      noteLatestTab();
    }
    shown = screen;
    update({ screen, status: "online" });
  };
  online = link;
  keepAlive(link, (silent) => update({ status: silent ? "connecting" : "online" }));
  link.onScreen(link.screen!);
}

function unlessRefused(error: unknown): void {
  if (error === OFFLINE) throw error;
}

async function stayConnected(): Promise<Status> {
  for (let failures = 0;;) {
    const link = new Link();
    const wasLatest = latestTab.get() === THIS_TAB;
    await whileConnecting(link);
    const limit = setTimeout(() => link.close(), OPENING_MS);
    try {
      await open(link);
      failures = 0;
    } catch (error) {
      link.close();
      if (error instanceof Stop) return error.status;
      failures++;
    } finally {
      clearTimeout(limit);
    }
    const code = await link.closed;
    online = null;
    if (code in FINAL) return FINAL[code];
    update({ status: code === Close.full ? "full" : "connecting" });
    const pause = code === Close.full ? FULL_RETRY_MS : failures > 1 ? RETRY_MS : 0;
    await new Promise((resolve) => setTimeout(resolve, pause));
    // The heartbeat gives a link up only when the host has just answered a probe.
    if (code !== GIVEN_UP || failures) await new Promise<void>(whenAlive);
    // A tab whose socket was dead never heard that it was replaced, and must not take the seat back.
    // Nor must one whose close code was lost, as it can be if it was sending at that moment.
    const mayHaveMissedIt = document.hidden || (wasLatest && code !== GIVEN_UP);
    if (mayHaveMissedIt && !isBigScreen() && latestTab.get() !== THIS_TAB) return "replaced";
  }
}

/** A big screen replaces no other tab, so it does not count. */
function noteLatestTab(): void {
  if (!isBigScreen()) latestTab.set(THIS_TAB);
}

/** Connect, also after a status that needs the player's say-so, such as `replaced`. */
export async function connect(): Promise<void> {
  noteLatestTab();
  update({ status: "connecting" });
  update({ status: await stayConnected() });
}

/** Connect as a newcomer would, when the host will not take this device's own key. */
export function connectAfresh(): void {
  refusedKeys.add(ownPass()?.psk ?? "");
  isAfresh = true;
  bigScreen.set(false);
  update({ screen: null });
  connect();
}

export function start(): void {
  if (takeInvite() === "damaged") update({ inviteTrouble: "damaged" });
  // Opening an invite in a tab that is already at this address loads nothing by itself.
  addEventListener("hashchange", () => takeInvite() === "taken" && location.reload());
  addEventListener("visibilitychange", () => {
    online?.ask("presence", { here: !document.hidden }).catch(() => {});
  });
  connect();
}

export function onlineLink(): Link | null {
  return online;
}

function nextLink(): Promise<Link> {
  return new Promise((resolve, reject) => {
    const stop = subscribe(() => {
      if (!online) return;
      stop();
      resolve(online);
    });
    setTimeout(() => {
      stop();
      reject(OFFLINE);
    }, current().status === "connecting" ? REQUEST_WAIT_MS : 0);
  });
}

/** Ask the host, waiting out a short break in the connection. Rejects with `Refused`. */
export async function request<K extends Kind>(kind: K, ...fields: Fields<K>): Promise<Reply<K>> {
  try {
    return await (online ?? await nextLink()).ask(kind, ...fields);
  } catch (error) {
    if (error !== OFFLINE || !REPEATABLE.test(kind)) throw error;
    return (await nextLink()).ask(kind, ...fields);
  }
}
