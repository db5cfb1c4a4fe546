/**
 * Carrying what this device keeps from one of the host's addresses to another.
 *
 * Storage belongs to an address, and a browser keeps every URL in its history. So the parcel is
 * sealed under a random ticket and left at the host, which gives it out once, within a minute. Only
 * the ticket goes in the URL's fragment, which is not sent over the network.
 */

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { digest, hex, random, utf8 } from "../protocol/bytes.ts";
import { deviceSecret, hasOwnPass } from "./identity.ts";
import { keepReceipt, type Receipt } from "./receipts.ts";
import { everythingKept, IS_TELEVISION, stored } from "./storage.ts";

const LIMIT_MS = 5000;

export interface Parcel {
  /** The fragment that the page had: a link, a route or nothing. */
  fragment: string;
  kept: Record<string, unknown>;
  tab: Record<string, unknown>;
  /** A television's: the key that its browser has as a player. */
  beside?: string | null;
  /** On a newcomer's trip back from the name with its key: what the page does on arriving. */
  next?: "stay" | "return";
}

const playersKey = stored<string | null>("device", null, "browser");
/** Whether this device's key came from another address, where it may since have become a player's. */
const wasBrought = stored("key-was-brought", false);

/** With a limit on the whole answer, its body included. Null if there is none, or it is a refusal. */
export async function fetched(url: string, options?: RequestInit): Promise<Uint8Array | null> {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), LIMIT_MS);
  try {
    const response = await fetch(url, { ...options, cache: "no-store", signal: limit.signal });
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

const pathOf = (ticket: string) => `/parcel/${hex(digest("cardtable/parcel-label/1", ticket))}`;
// A ticket seals one parcel, so the nonce need not vary.
const cipher = (ticket: string) =>
  chacha20poly1305(digest("cardtable/parcel-key/1", ticket), new Uint8Array(12));

/** Gives the ticket, or null if the host at that address did not take the parcel. */
export async function leave(address: string, parcel: Parcel): Promise<string | null> {
  const ticket = hex(random(16));
  const body = cipher(ticket).encrypt(utf8(JSON.stringify(parcel))) as Uint8Array<ArrayBuffer>;
  return await fetched(`http://${address}${pathOf(ticket)}`, { method: "POST", body }) && ticket;
}

export async function collect(ticket: string): Promise<Parcel | null> {
  const sealed = await fetched(pathOf(ticket));
  try {
    return JSON.parse(new TextDecoder().decode(cipher(ticket).decrypt(sealed!)));
  } catch {
    return null;
  }
}

export function pack(): Parcel {
  // Made now if need be, so that both addresses hold the same one.
  const kept = { device: deviceSecret(), ...everythingKept("device") };
  const beside = IS_TELEVISION ? playersKey.get() : null;
  return { fragment: location.hash.slice(1), kept, tab: everythingKept("tab"), beside };
}

function keepAll(values: Record<string, unknown>, scope: "device" | "tab"): void {
  for (const [name, value] of Object.entries(values)) stored<unknown>(name, null, scope).set(value);
}

/** A player who is already known here is never replaced by another. */
export function unpack({ kept: { receipts, link, ...kept }, tab, beside, next }: Parcel): void {
  const isTaken = hasOwnPass()
    ? !!kept.pass && kept.device === deviceSecret()
    : !!kept.pass || !!next || !wasBrought.get() || kept.device === deviceSecret();
  if (isTaken) {
    keepAll(kept, "device");
    wasBrought.set(true);
  }
  if (link && (isTaken || !kept.pass)) keepAll({ link }, "device");
  keepAll(isTaken ? tab : { ...tab, move: null }, "tab");
  for (const receipt of receipts as Receipt[] | undefined ?? []) keepReceipt(receipt);
  if (beside && !playersKey.get()) playersKey.set(beside);
}
