/** Spades in sentences. */

import { inRound, myTurn } from "../../table/board/scene.ts";
import { cardName, SUIT_NAMES } from "../../table/cards/names.ts";
import type { Names } from "../../words.ts";
import type { News } from "../game.ts";
import { playsOf, SEATS, seatsOf, trickInPlay } from "./derived.ts";
import type { SpadesView } from "./view.ts";

export function bidWord(view: SpadesView, seat: number): string {
  return view.blind[seat] ? "blind nil" : `${view.bids[seat] || "nil"}`;
}

export function sideName(view: SpadesView, side: number, names: Names): string {
  if (names.me === null) return names.all(seatsOf(side));
  return side === view.seat! % 2 ? "Us" : "Them";
}

export function prompt(view: SpadesView, names: Names): string {
  if (!inRound(view)) return "";
  const verb = view.phase === "bidding" ? "bid" : view.trick.length ? "play" : "lead";
  if (!myTurn(view) || names.me === null) return `${names.of(view.turn[0])} to ${verb}`;
  if (verb !== "play") return `Your turn to ${verb}`;
  const follows = view.why_not.includes("follow");
  return follows ? `Your turn: follow ${SUIT_NAMES[view.trick[0][1]]}` : "Your turn: play any card";
}

export function whyNot(view: SpadesView, code: string): string {
  return code === "follow"
    ? `You must follow ${SUIT_NAMES[view.trick[0][1]]} while you hold one.`
    : "You cannot lead a spade until spades are broken.";
}

/** Everything that the round's public history says, in order. */
function story(view: SpadesView, names: Names): News[] {
  const bidders = SEATS.map((step) => (view.dealer + 1 + step) % 4);
  const told = bidders.filter((seat) => view.bids[seat] !== null).map((seat): News => ({
    text: `${names.does(seat, "bid")} ${bidWord(view, seat)}.`,
    sound: "bid",
  }));
  for (const trick of [...view.tricks, trickInPlay(view)]) {
    for (const { seat, card } of playsOf(trick)) {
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
  if (after.broken && !before.broken) told.push({ text: "Spades are broken." });
  for (const seat of SEATS) {
    if (after.bids[seat] === 0 && after.taken[seat] && !before.taken[seat]) {
      told.push({ text: `${names.does(seat, "lose")} the nil.`, sound: "surprise" });
    }
    if (after.looked[seat] && !before.looked[seat] && after.bids[seat] === null) {
      told.push({ text: `${names.does(seat, "look")}.` });
    }
  }
  return told;
}
