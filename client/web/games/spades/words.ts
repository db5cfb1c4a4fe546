/** Spades in sentences. */

import type { Card } from "../../protocol/screen.ts";
import { inRound, myTurn } from "../../board/scene.ts";
import { cardName, SUIT_NAMES } from "../../board/cards/names.ts";
import { counted } from "../../words/english.ts";
import { type Names } from "../../words/names.ts";
import type { News } from "../game.ts";
import { transferNews } from "../Transfers.tsx";
import {
  bidsItself,
  partnerOf,
  playsOf,
  seatsAt,
  seatsFrom,
  seatsOf,
  suitOf,
  trickInPlay,
} from "./derived.ts";
import type { SpadesView } from "./view.ts";

export const NO_BIDS = "This hand bids itself: each trick scores 10.";

export function bidWord(view: SpadesView, seat: number): string {
  return view.blind[seat] ? "blind nil" : `${view.bids[seat] || "nil"}`;
}

export function sideName(view: SpadesView, side: number, names: Names): string {
  if (names.me === null || !view.options.partners) return names.all(seatsOf(view, side));
  return side === view.sides[view.seat!] ? "Us" : "Them";
}

const suitLed = (view: SpadesView) => SUIT_NAMES[suitOf(view, view.trick[0])];

export function prompt(view: SpadesView, names: Names): string {
  if (!inRound(view)) return "";
  const mine = myTurn(view) && names.me !== null;
  if (view.phase === "exchange") {
    if (!mine) return `${names.all(view.turn)} to pass cards`;
    const way = view.transfers.length ? "back" : `to ${names.of(partnerOf(view, view.seat!)!)}`;
    return `Choose ${counted(view.owes, "card")} to pass ${way}`;
  }
  const verb = view.phase === "bidding" ? "bid" : view.trick.length ? "play" : "lead";
  if (!mine) return `${names.of(view.turn[0])} to ${verb}`;
  if (verb !== "play") return `Your turn to ${verb}`;
  const follows = view.why_not.includes("follow");
  return follows ? `Your turn: follow ${suitLed(view)}` : "Your turn: play any card";
}

export function whyNot(view: SpadesView, card: Card, code: string): string {
  const why = code === "follow"
    ? `You must follow ${suitLed(view)} while you hold one.`
    : "You cannot lead a spade until spades are broken.";
  return suitOf(view, card) === card[1] ? why : `${why} The ${cardName(card)} is a spade.`;
}

/** Everything that the seat knows of the round's history, in order. */
function story(view: SpadesView, names: Names): News[] {
  const bidders = seatsFrom(view, view.dealer + 1).filter((seat) => view.bids[seat] !== null);
  const told = bidders.map((seat): News => ({
    text: `${names.does(seat, "bid")} ${bidWord(view, seat)}.`,
    sound: "bid",
  }));
  if (bidsItself(view)) told.push({ text: NO_BIDS });
  // The other side's show only when the hand is over, and are no news by then.
  const own = view.transfers.filter(({ seat, to }) => view.seat === seat || view.seat === to);
  told.push(...own.map((transfer) => transferNews(transfer, names)));
  for (const trick of [...view.tricks, trickInPlay(view)]) {
    for (const { seat, card } of playsOf(view, trick)) {
      told.push({ text: `${names.does(seat, "play")} the ${cardName(card)}.`, sound: "card" });
    }
    if (trick.winner !== undefined) {
      told.push({ text: `${names.does(trick.winner, "take")} the trick.` });
    }
  }
  return told;
}

export function news(before: SpadesView | null, after: SpadesView, names: Names): News[] {
  if (!before) return story(after, names);
  const told = story(after, names).slice(story(before, names).length);
  if (after.phase === "exchange" && before.phase !== "exchange" && !myTurn(after)) {
    told.push({ text: `${prompt(after, names)}.` });
  }
  if (after.broken && !before.broken) told.push({ text: "Spades are broken." });
  for (const seat of seatsAt(after)) {
    if (after.bids[seat] === 0 && after.taken[seat] && !before.taken[seat]) {
      told.push({ text: `${names.does(seat, "lose")} the nil.`, sound: "surprise" });
    }
    if (after.looked[seat] && !before.looked[seat] && after.bids[seat] === null) {
      told.push({ text: `${names.does(seat, "look")}.` });
    }
  }
  return told;
}
