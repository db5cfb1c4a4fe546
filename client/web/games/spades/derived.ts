/** What the screens work out from a seat's view. */

import type { Card } from "../../protocol/screen.ts";
import type { SpadesView, Trick } from "./view.ts";

/** A trick that may still be in play, and so have no winner. */
export type AnyTrick = Omit<Trick, "winner"> & Partial<Trick>;

export const SEATS = [0, 1, 2, 3];
export const seatsOf = (side: number) => [side, side + 2];

/** The reader's side first. */
export const sides = (view: SpadesView) => (view.seat ?? 0) % 2 ? [1, 0] : [0, 1];
export const lookOf = (view: SpadesView, seat: number) =>
  seat % 2 === sides(view)[0] ? "ours" : "theirs";

export const trickInPlay = (view: SpadesView): AnyTrick => ({
  leader: view.leader,
  cards: view.trick,
});

export function playsOf({ leader, cards }: AnyTrick): { seat: number; card: Card }[] {
  return cards.map((card, position) => ({ seat: (leader + position) % 4, card }));
}
