/**
 * Moving the page from the host's numeric address to its `.local` name, which never changes.
 *
 * Storage belongs to an address, so what this device keeps goes along in the URL's fragment, which
 * is not sent over the network. A copy stays behind, for a day on which the name does not work.
 */

import { deviceSecret, hasOwnPass } from "./identity.ts";
import { keepReceipt, type Receipt } from "./receipts.ts";
import { everythingKept, stored } from "./storage.ts";
import { current, update } from "./store.ts";

/** 127.0.0.1 is not among them: it never changes either. */
const LAN_ADDRESS = /^(?!127\.0\.0\.1$)(10|127|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)[.\d]+$/;
const MOVED = "#/moved/";
const FIRST_WAIT_MS = 1500;
const PROBE_LIMIT_MS = 4000;
const LOOK_MS = 2000;
/** A URL has room for only so many. */
const MOST_RECEIPTS = 100;

interface Parcel {
  /** The fragment that the page had: an invite, a route or nothing. */
  fragment: string;
  kept: Record<string, unknown>;
}

const pause = (ms: number) => new Promise<null>((resolve) => setTimeout(resolve, ms, null));
const never = () => new Promise<void>(() => {});

/** The `NAME:PORT` of the host that answers at this address, or "" if none does or it has none. */
async function nameAt(address: string): Promise<string> {
  const asked = fetch(`http://${address}/name?${Date.now()}`, { cache: "no-store" })
    .then((response) => response.ok ? response.text() : "", () => "");
  return await Promise.race([asked, pause(PROBE_LIMIT_MS)]) ?? "";
}

const leadsToHost = async (name: string) => await nameAt(name) === name;

export function moveTo(name: string): void {
  // Made now if need be, so that both addresses hold the same one.
  deviceSecret();
  const kept = everythingKept();
  kept.receipts = (kept.receipts as Receipt[] | undefined)?.slice(-MOST_RECEIPTS);
  const parcel = JSON.stringify({ fragment: location.hash.slice(1), kept } satisfies Parcel);
  // The page at the name must be able to see where the parcel came from.
  const policy = { name: "referrer", content: "origin" };
  document.head.append(Object.assign(document.createElement("meta"), policy));
  location.replace(`http://${name}/${location.search}${MOVED}${encodeURIComponent(parcel)}`);
}

/** A link that someone sends must not give this device a key which its sender knows. */
function cameFromHost(): boolean {
  const from = document.referrer && new URL(document.referrer);
  return !!from && LAN_ADDRESS.test(from.hostname) && from.port === location.port;
}

/** A player who is already known here is never replaced by another. */
function unpack({ receipts, ...rest }: Parcel["kept"]): void {
  if (hasOwnPass() && !(rest.pass && rest.device === deviceSecret())) return;
  for (const [name, value] of Object.entries(rest)) stored<unknown>(name, null).set(value);
  for (const receipt of receipts as Receipt[] | undefined ?? []) keepReceipt(receipt);
}

function arrive(): void {
  let fragment = "";
  try {
    const parcel: Parcel = JSON.parse(decodeURIComponent(location.hash.slice(MOVED.length)));
    fragment = parcel.fragment;
    if (cameFromHost()) unpack(parcel.kept);
  } catch {
    // A parcel that was cut short leaves this device as it was.
  }
  history.replaceState(null, "", `/${location.search}${fragment && "#"}${fragment}`);
  // Some modules read their storage as they load.
  location.reload();
}

/** Follows a host that answers to its name and no longer at this address. */
async function followIfLost(name: string): Promise<void> {
  const isLost = () => current().status === "connecting";
  do await pause(LOOK_MS); while (
    !(isLost() && await leadsToHost(name) && !await nameAt(location.host) && isLost())
  );
  moveTo(name);
}

async function reachableName(): Promise<string | null> {
  const name = await nameAt(location.host);
  if (!name) return null;
  followIfLost(name);
  return await leadsToHost(name) ? name : null;
}

/**
 * Resolves when the page is to connect at this address, and never if it is leaving.
 *
 * A device that is nobody here leaves before it connects: the name may know it, and an owner's
 * link is spent on the first key that uses it. A player is only offered the move.
 */
export async function settle(): Promise<void> {
  if (location.hash.startsWith(MOVED)) {
    arrive();
    return never();
  }
  if (!LAN_ADDRESS.test(location.hostname)) return;
  const reachable = reachableName();
  reachable.then((localName) => update({ localName }));
  const name = hasOwnPass() ? null : await Promise.race([reachable, pause(FIRST_WAIT_MS)]);
  if (!name) return;
  moveTo(name);
  return never();
}
