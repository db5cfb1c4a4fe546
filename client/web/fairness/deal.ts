/** From a seed to the hands (see docs/fairness.md). */

import { digest, hex, unhex } from "../protocol/bytes.ts";
import type { Card } from "../protocol/screen.ts";

const DECK = [..."CDHS"].flatMap((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));

function* words(seed: Uint8Array): Generator<number, never> {
  const counter = new DataView(new ArrayBuffer(4));
  for (;; counter.setUint32(0, counter.getUint32(0) + 1)) {
    const block = new DataView(digest(seed, new Uint8Array(counter.buffer)).buffer);
    for (let at = 0; at < 32; at += 4) yield block.getUint32(at);
  }
}

/** Each seat's hand, in deck order. */
export function deal(seed: Uint8Array, round: number, seats: number): Card[][] {
  const deck = [...DECK];
  const stream = words(seed);
  for (let i = deck.length - 1; i > 0; i--) {
    let word;
    do word = stream.next().value; while (word >= 2 ** 32 - 2 ** 32 % (i + 1));
    const j = word % (i + 1);
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  const hands = Array.from({ length: seats }, (): Card[] => []);
  for (const card of DECK) hands[(round - 1 + deck.indexOf(card)) % seats].push(card);
  return hands;
}

export function hashed(value: string, times = 1): string {
  let bytes: Uint8Array = unhex(value);
  for (let step = 0; step < times; step++) bytes = digest(bytes);
  return hex(bytes);
}

export function roundSeed(link: string, values: readonly (string | null)[]): Uint8Array {
  const parts = [link, ...values].map((part) => part ? unhex(part) : new Uint8Array(32));
  return digest("cardtable/seed/1", ...parts);
}

export function dailySeed(game: string, day: string, round: number): Uint8Array {
  return digest(`cardtable/daily/1|${game}|${day}|${round}`);
}
