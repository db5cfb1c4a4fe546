/** A seat's view of President. engine/president/view.py describes each field. */

import type { Hand, View } from "../../protocol/screen.ts";

export interface Options {
  seats: number;
  rounds: number;
  revolution: boolean;
  clear_on_two: boolean;
  exchange: boolean;
  equal_skips: boolean;
  clear_on_eight: boolean;
  no_finish_on_two: boolean;
  president_leads: boolean;
}

export interface Play {
  seat: number;
  cards: Hand;
  pile: number;
}

interface Transfer {
  seat: number;
  to: number;
  cards: Hand;
}

export interface PresidentView extends View {
  options: Options;
  strengths: readonly number[];
  counts: readonly number[];
  plays: readonly Play[];
  pile: number;
  top: Play | null;
  passed: readonly boolean[];
  skipped: number | null;
  revolution: boolean;
  places: readonly (number | null)[];
  titles: readonly string[];
  transfers: readonly Transfer[];
  owes: number;
  results: readonly { places: readonly number[]; points: readonly number[] }[];
}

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
