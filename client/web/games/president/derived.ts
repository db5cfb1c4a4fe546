/** What the screens work out from a seat's view. */

import type { Hand } from "../../protocol/screen.ts";
import type { PresidentView } from "./view.ts";

/** The ranks as they are listed on screen, weakest first. */
export const ranks = (view: PresidentView) =>
  view.revolution ? [..."2AKQJT9876543"] : [..."3456789TJQKA2"];

export function sorted(view: PresidentView, cards: Hand): Hand {
  const order = ranks(view);
  return [...cards].sort((a, b) => order.indexOf(a[0]) - order.indexOf(b[0]));
}

export const laid = (view: PresidentView) => view.plays.filter(({ cards }) => cards.length);
export const pileOf = (view: PresidentView, pile: number) =>
  laid(view).filter((play) => play.pile === pile);
