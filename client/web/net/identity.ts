/** This device's key, and the pre-shared keys with which it may open a connection. */

import { ed25519 } from "@noble/curves/ed25519.js";
import { hex, random, unhex } from "../protocol/bytes.ts";
import { deviceClaim, type Pass, readInvite } from "../protocol/opening.ts";
import { IS_TELEVISION, stored } from "./storage.ts";

const device = stored<string | null>("device", null);
const own = stored<Pass | null>("pass", null);
const link = stored<(Pass & { tried: boolean }) | null>("link", null);

function secretIn(kept: typeof device): string {
  if (!kept.get()) kept.set(hex(random()));
  return kept.get()!;
}

export const deviceSecret = () => secretIn(device);

function prove(kept: typeof device, handshakeHash: Uint8Array) {
  const secret = unhex(secretIn(kept));
  return {
    key: ed25519.getPublicKey(secret),
    proof: ed25519.sign(deviceClaim(handshakeHash), secret),
  };
}

/** A television also proves its browser's key as a player, so that a removal shuts both out. */
export function proveDevice(handshakeHash: Uint8Array) {
  const beside = IS_TELEVISION && prove(stored("device", null, "browser"), handshakeHash);
  const own = prove(device, handshakeHash);
  return beside ? { ...own, beside: beside.key, beside_proof: beside.proof } : own;
}

function inviteInAddress(): string {
  return location.hash.startsWith("#/") ? "" : location.hash.slice(1);
}

/**
 * Take the invite out of the address bar, where a screenshot or the history would give it away.
 * That waits until it has served, since a QR scanner's "Open in Safari" passes on only the address.
 */
export function hideInvite(): void {
  if (inviteInAddress()) history.replaceState(null, "", location.pathname + location.search);
}

export function takeInvite(): "none" | "taken" | "damaged" {
  if (!inviteInAddress()) return "none";
  const pass = readInvite(inviteInAddress());
  if (!pass) {
    hideInvite();
    return "damaged";
  }
  if (pass.psk !== link.get()?.psk) link.set({ ...pass, tried: false });
  return "taken";
}

/** In the order to try them. A new link goes first, since it may be the owner's. */
export function passes(): Pass[] {
  const latest = link.get();
  return (latest?.tried ? [own.get(), latest] : [latest, own.get()]).filter((pass) => !!pass);
}

export function markTried(pass: Pass): void {
  if (pass.psk === link.get()?.psk) link.set({ ...pass, tried: true });
}

export const ownPass = own.get;
export const hasOwnPass = () => !!own.get();

export function keepOwnPass(pass: Pass): void {
  own.set(pass);
}

export function forgetHost(): void {
  hideInvite();
  own.set(null);
  link.set(null);
}
