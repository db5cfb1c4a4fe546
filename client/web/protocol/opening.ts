/** The frames that open a connection, and what is derived from its handshake. */

import { digest, hex, joined, utf8 } from "./bytes.ts";

export const PROTOCOL = 1;

/** Why the host closed a WebSocket. These travel in the clear, so they prove nothing. */
export const Close = {
  unknownKey: 4001,
  replaced: 4002,
  removed: 4003,
  full: 4004,
  declined: 4006,
};

export interface Greeting {
  protocol: number;
  key: Uint8Array;
  page: string;
}

/** A pre-shared key, and the fingerprint of the host that it is for. Both are in hex. */
export interface Pass {
  psk: string;
  fingerprint: string;
}

export function fingerprint(hostKey: Uint8Array): string {
  return hex(digest(hostKey).subarray(0, 16));
}

/** Read what follows the `#` of an invite. */
export function readInvite(secret: string): Pass | null {
  if (!/^[\w-]{64}$/.test(secret)) return null;
  const text = atob(secret.replaceAll("-", "+").replaceAll("_", "/"));
  const both = hex(Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
  return { psk: both.slice(0, 64), fingerprint: both.slice(64) };
}

export function keyId(psk: Uint8Array | null): Uint8Array {
  return psk ? digest("cardtable/key-id/1", psk).subarray(0, 8) : new Uint8Array(8);
}

export function prologue(psk: Uint8Array | null): Uint8Array {
  return joined(utf8(`cardtable/${PROTOCOL}`), keyId(psk));
}

export function deviceClaim(handshakeHash: Uint8Array): Uint8Array {
  return joined(utf8("cardtable/device/1"), handshakeHash);
}

export function knockDigits(
  handshakeHash: Uint8Array,
  ours: Uint8Array,
  hosts: Uint8Array,
): string {
  const word = new DataView(digest("cardtable/knock/1", handshakeHash, ours, hosts).buffer);
  return String(word.getUint32(0) % 1e6).padStart(6, "0");
}
