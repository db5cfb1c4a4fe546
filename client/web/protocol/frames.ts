/** Messages as padded, encrypted frames (see docs/protocol.md). */

import { decode, encode } from "@msgpack/msgpack";
import { joined } from "./bytes.ts";
import type { Cipher } from "./noise.ts";
import { Refused } from "./refused.ts";
import type { Fact } from "./screen.ts";

const SIZES = [128, 512, 4080];
const HEADER = 3;

interface HostMessage {
  patch?: unknown;
  reply?: number;
  ok?: unknown;
  error?: { code: string; text: string; fact: Fact };
}

export class Channel {
  private pieces: Uint8Array[] = [];

  constructor(private readonly toHost: Cipher, private readonly toClient: Cipher) {}

  seal(message: object): Uint8Array {
    const packed = encode(message, { ignoreUndefined: true });
    const size = SIZES.find((size) => packed.length + HEADER <= size);
    if (!size) throw new Refused("too_long");
    const frame = new Uint8Array(size);
    frame.set([0, packed.length >> 8, packed.length & 255]);
    frame.set(packed, HEADER);
    return this.toHost.seal(frame);
  }

  /** The message that this frame completes, if it does. */
  open(frame: Uint8Array): HostMessage | null {
    const plain = this.toClient.open(frame);
    this.pieces.push(plain.subarray(HEADER, HEADER + (plain[1] << 8 | plain[2])));
    return plain[0] ? null : decode(joined(...this.pieces.splice(0))) as HostMessage;
  }
}
