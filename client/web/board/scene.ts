/** What a game's screen is given to draw. */

import type { ComponentChildren } from "preact";
import type { Worth } from "../protocol/replies.ts";
import type { Card, Hand, View } from "../protocol/screen.ts";
import type { Names } from "../words/names.ts";
import type { Layout } from "./layout.ts";

export interface Player {
  name: string;
  bot: boolean;
  away?: boolean;
  stoodIn?: boolean;
  hints?: number;
}

/** How a seated player acts. */
export interface Controls {
  /** At a coached table, values the hand. */
  coach?: () => Promise<readonly Worth[]>;
  /** The move that the last hint advised, for as long as it applies. */
  advised: { move: string } | null;
  /** Whether a move could be sent just now. It says nothing of the rules. */
  ready: boolean;
  send(move: string): void;
  /** Tells the player why a tap did nothing. */
  refuse(why: string): void;
}

/** What a match in progress adds to the board. */
export interface Live {
  controls?: Controls;
  /** In the top corners. */
  left?: ComponentChildren;
  right?: ComponentChildren;
  /** Beside the game's own buttons. */
  actions?: ComponentChildren;
  /** What kind of table it is, under the status. */
  label?: string | false;
  /** On the desk, which is the one place for all that the player is told or asked. */
  notices?: ComponentChildren;
  showScores?: () => void;
}

/** Cards of the hand that a finding or a lesson draws the eye to. */
export type Marks = Record<Card, "pointed" | "worse">;

export interface Scene<V extends View = View> {
  view: V;
  players: readonly Player[];
  names: Names;
  /** Every seat's cards, in a replay with open hands. */
  hands?: readonly Hand[];
  marks?: Marks;
  /** None in a replay. */
  live?: Live;
  layout: Layout;
}

export const inRound = (view: View) => ["exchange", "bidding", "play"].includes(view.phase);
export const myTurn = (view: View) => view.seat !== null && view.turn.includes(view.seat);

/** The cards at the bottom of the screen: one's own, or the first seat's when hands are open. */
export function nearHand({ view, hands }: Scene): Hand {
  return view.hand.length ? view.hand : hands?.[view.seat ?? 0] ?? [];
}
