import { current } from "../../net/store.ts";
import type { Sitter } from "../../protocol/screen.ts";

/** The seat of a past match whose result is the reader's or, failing that, their stand-in's. */
export function ownSeat(players: readonly Sitter[]): number | null {
  const me = current().screen!.me.player;
  const own = players.find(({ player }) => player === me) ??
    players.find(({ began }) => began === me);
  return me && own ? players.indexOf(own) : null;
}
