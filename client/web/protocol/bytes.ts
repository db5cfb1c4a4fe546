import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export { bytesToHex as hex, concatBytes as joined, hexToBytes as unhex, utf8ToBytes as utf8 };

/** The SHA-256 of the parts, one after another. */
export function digest(...parts: (Uint8Array | string)[]): Uint8Array {
  const bytes = parts.map((part) => typeof part === "string" ? utf8ToBytes(part) : part);
  return sha256(concatBytes(...bytes));
}

export function random(length = 32): Uint8Array {
  return crypto.getRandomValues(new Uint8Array(length));
}
