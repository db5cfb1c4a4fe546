/**
 * The client's side of Noise_NK and Noise_NKpsk0 over 25519, ChaChaPoly and SHA256:
 *
 *     -> [psk,] e, es
 *     <- e, ee
 */

import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { digest, joined, utf8 } from "./bytes.ts";

const KEY_SIZE = 32;
const NOTHING = new Uint8Array();

function derive(chainingKey: Uint8Array, material: Uint8Array): [Uint8Array, Uint8Array] {
  const both = hkdf(sha256, material, chainingKey, undefined, 2 * KEY_SIZE);
  return [both.slice(0, KEY_SIZE), both.slice(KEY_SIZE)];
}

/** One direction of a connection. Messages must be opened in the order they were sealed. */
export class Cipher {
  private count = 0n;

  constructor(private readonly key: Uint8Array) {}

  private next(context?: Uint8Array) {
    const nonce = new Uint8Array(12);
    new DataView(nonce.buffer).setBigUint64(4, this.count++, true);
    return chacha20poly1305(this.key, nonce, context);
  }

  seal(plaintext: Uint8Array, context?: Uint8Array): Uint8Array {
    return this.next(context).encrypt(plaintext);
  }

  open(ciphertext: Uint8Array, context?: Uint8Array): Uint8Array {
    return this.next(context).decrypt(ciphertext);
  }
}

export class Initiator {
  hash: Uint8Array;
  private chainingKey: Uint8Array;

  /** `secret` is 32 fresh random bytes, for the ephemeral key. */
  constructor(
    prologue: Uint8Array,
    private readonly hostKey: Uint8Array,
    private readonly psk: Uint8Array | null,
    private readonly secret: Uint8Array,
  ) {
    const name = utf8(`Noise_NK${psk ? "psk0" : ""}_25519_ChaChaPoly_SHA256`);
    this.hash = this.chainingKey = name.length === KEY_SIZE ? name : digest(name);
    this.mixHash(prologue);
    this.mixHash(hostKey);
    if (psk) this.mixHash(this.mixKey(psk));
  }

  private mixHash(data: Uint8Array): void {
    this.hash = digest(this.hash, data);
  }

  private mixKey(material: Uint8Array): Uint8Array {
    const [chainingKey, key] = derive(this.chainingKey, material);
    this.chainingKey = chainingKey;
    return key;
  }

  /** Take in a message's ephemeral key, and give the cipher for its payload. */
  private agree(ephemeral: Uint8Array, theirKey: Uint8Array): Cipher {
    this.mixHash(ephemeral);
    if (this.psk) this.mixKey(ephemeral);
    return new Cipher(this.mixKey(x25519.getSharedSecret(this.secret, theirKey)));
  }

  write(payload: Uint8Array = NOTHING): Uint8Array {
    const ephemeral = x25519.getPublicKey(this.secret);
    const sealed = this.agree(ephemeral, this.hostKey).seal(payload, this.hash);
    this.mixHash(sealed);
    return joined(ephemeral, sealed);
  }

  read(message: Uint8Array): Uint8Array {
    const ephemeral = message.subarray(0, KEY_SIZE);
    const sealed = message.subarray(KEY_SIZE);
    const payload = this.agree(ephemeral, ephemeral).open(sealed, this.hash);
    this.mixHash(sealed);
    return payload;
  }

  /** The ciphers towards the host and towards the client. */
  split(): [Cipher, Cipher] {
    const [toHost, toClient] = derive(this.chainingKey, NOTHING);
    return [new Cipher(toHost), new Cipher(toClient)];
  }
}
