/**
 * Moving the page between the host's numeric address and its `.local` name, which never changes.
 *
 * What this device keeps goes along in a parcel. A copy stays behind, for a day on which the other
 * address does not work.
 */

import { hex, unhex } from "../protocol/bytes.ts";
import { keyId, readInvite } from "../protocol/opening.ts";
import { deviceSecret, hasOwnPass, takeInvite } from "./identity.ts";
import { collect, fetched, leave, pack, type Parcel, unpack } from "./parcel.ts";
import { stored } from "./storage.ts";
import { current, subscribe, update } from "./store.ts";
import { WAS_OPENED, WAS_RELOADED } from "./upgrade.ts";

/** 127.0.0.1 is not among them: it never changes either. */
const LAN_ADDRESS = /^(?!127\.0\.0\.1:)(10|127|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)[.\d]+:/;
const NAME = /^cardtable-\w+\.local:/;
const MOVED = "#/moved/";
const FIRST_WAIT_MS = 1500;
const LOOK_MS = 2000;
const MOST_REPACKS = 2;

/** What the host says of itself at `/addresses`. */
interface Addresses {
  name: string;
  others: string[];
  invite_id: string;
}

const pause = (ms: number) => new Promise<null>((resolve) => setTimeout(resolve, ms, null));
const never = () => new Promise<never>(() => {});
const isNumeric = (address: string) =>
  LAN_ADDRESS.test(address) && address.endsWith(`:${location.port}`);

async function ask(address: string, path: string): Promise<string | null> {
  const answer = await fetched(`http://${address}/${path}?${Date.now()}`);
  return answer && new TextDecoder().decode(answer);
}

/** A host answers a page at another address only if one of the two is its own name. */
const answers = async (address: string) => await ask(address, "name") !== null;
const askAddresses = async (): Promise<Addresses | null> =>
  JSON.parse(await ask(location.host, "addresses") ?? "null");

function go(address: string, ticket: string): Promise<never> {
  // The next page must be able to see where this one was.
  const policy = { name: "referrer", content: "origin" };
  document.head.append(Object.assign(document.createElement("meta"), policy));
  location.replace(`http://${address}/${location.search}${MOVED}${ticket}`);
  return never();
}

/** Resolves only if the page has to stay. */
export async function moveTo(address: string, packed = pack): Promise<false> {
  for (let repacks = 0;; repacks++) {
    const parcel = packed();
    const ticket = await leave(address, parcel);
    if (!ticket) return false;
    // A letter may have been typed, or a pledge made, while the parcel was on its way.
    const isFresh = JSON.stringify(parcel) === JSON.stringify(packed());
    if (isFresh || repacks === MOST_REPACKS) return go(address, ticket);
  }
}

/** Where the page was, if it has just moved. A link that someone sends must not bring their key. */
function movedFrom(host: Addresses | null): string | null {
  // A reload keeps the referrer, even if a link has changed the fragment since.
  const from = WAS_OPENED && document.referrer && new URL(document.referrer).host;
  if (!from || !host) return null;
  return (location.host === host.name ? isNumeric(from) : from === host.name) ? from : null;
}

/** An owner's link is not the invite, and neither is one that has been changed. */
function isOtherLink(fragment: string, host: Addresses | null): boolean {
  const link = readInvite(fragment);
  return !!link && hex(keyId(unhex(link.psk))) !== host?.invite_id;
}

/** The name takes a newcomer back to the numeric address when there is something to do there. */
async function goBackIfNeeded(from: string, parcel: Parcel | null, host: Addresses): Promise<void> {
  // The ticket was late or spent, and all that the page had is still there.
  if (!parcel) return !hasOwnPass() && await answers(from) ? go(from, "") : undefined;
  if (parcel.kept.pass) return;
  const { fragment, kept } = parcel;
  // "Open in Safari" needs an unspent owner's link in the bar, and this address must not show it.
  const next = isOtherLink(fragment, host) && !hasOwnPass() ? "stay" : "return";
  // That address must have this key too, on a day when the name fails.
  if (next === "stay" || (kept.device !== deviceSecret() && !parcel.next)) {
    await moveTo(from, () => ({ fragment, kept: { device: deviceSecret() }, tab: {}, next }));
  }
}

async function arrive(ticket: string): Promise<never> {
  const host = await askAddresses();
  const from = movedFrom(host);
  const isAtName = location.host === host?.name;
  const parcel = from && ticket ? await collect(ticket) : null;
  if (parcel) unpack(parcel);
  const fragment = parcel?.fragment ?? "";
  // Only an address that the host names as its own is trusted with the name's key.
  if (from && isAtName && host.others.includes(from)) await goBackIfNeeded(from, parcel, host);
  if (from && !isAtName && parcel?.next === "return") {
    await moveTo(from, () => ({ ...pack(), fragment, next: "stay" }));
  }
  // A link has come in the parcel too. An owner's is put back only where it was opened.
  const isHidden = isOtherLink(fragment, host) && (isAtName || !parcel?.next);
  const shown = fragment && !isHidden ? `#${fragment}` : "";
  history.replaceState(null, "", `/${location.search}${shown}`);
  // Some modules read their storage as they load.
  location.reload();
  return never();
}

/** Follows a host that answers at one of these addresses and no longer at the page's own. */
async function followIfLost(addresses: () => string[]): Promise<never> {
  // A forgotten tab that moved would take the seat from the one in use.
  const isLost = () => current().status === "connecting" && !document.hidden;
  for (;;) {
    await pause(LOOK_MS);
    for (const address of addresses()) {
      if (isLost() && await answers(address) && !await answers(location.host) && isLost()) {
        await moveTo(address);
      }
    }
  }
}

function fallBackIfLost(): void {
  const known = stored<string[]>("numeric-addresses", []);
  const learn = () => askAddresses().then((host) => host && known.set(host.others));
  let last = current();
  learn();
  subscribe((state) => {
    if (state.screen?.host?.invites[0] !== last.screen?.host?.invites[0]) learn();
    last = state;
  });
  followIfLost(() => known.get().filter(isNumeric));
}

async function reachableName(): Promise<string | null> {
  const name = await ask(location.host, "name");
  if (!name) return null;
  followIfLost(() => [name]);
  return await ask(name, "name") === name ? name : null;
}

/**
 * Resolves when the page is to connect at this address, and never if it is leaving.
 *
 * A device that is nobody here leaves before it connects, since the name may know it. A player is
 * only offered the move.
 */
export async function settle(): Promise<void> {
  if (location.hash.startsWith(MOVED)) return arrive(location.hash.slice(MOVED.length));
  if (NAME.test(location.host)) return fallBackIfLost();
  if (!LAN_ADDRESS.test(location.host)) return;
  const reachable = reachableName();
  reachable.then((localName) => update({ localName }));
  // Each arrival ends in a reload, so a page that has come back from the name is not sent again.
  if (hasOwnPass() || WAS_RELOADED) return;
  const name = await Promise.race([reachable, pause(FIRST_WAIT_MS)]);
  if (!name) return;
  if (takeInvite() === "damaged") update({ inviteTrouble: "damaged" });
  else await moveTo(name);
}
