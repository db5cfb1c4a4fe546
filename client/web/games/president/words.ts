/** President in sentences. */

import type { Hand } from "../../protocol/screen.ts";
import { inRound, myTurn } from "../../table/board/scene.ts";
import { cardNames, rankName } from "../../table/cards/names.ts";
import { counted, type Names } from "../../words.ts";
import type { News } from "../game.ts";
import { pileOf } from "./derived.ts";
import type { PresidentView } from "./view.ts";

const NUMBERS = ["", "one", "two", "three", "four"];

export const ordinal = (place: number) => `${place + 1}${["st", "nd", "rd"][place] ?? "th"}`;

export function setName(cards: Hand): string {
  const rank = rankName(cards[0]);
  if (cards.length === 1) return `${/^[a8]/.test(rank) ? "an" : "a"} ${rank}`;
  return `${cards.length === 2 ? "a pair of" : NUMBERS[cards.length]} ${rank}s`;
}

export const mustPass = (view: PresidentView) =>
  view.legal.length === 1 && view.legal[0] === "pass";

export function revolutionNews(view: PresidentView): [title: string, meaning: string] {
  return view.revolution
    ? ["Revolution!", "Low cards now beat high ones."]
    : ["Order restored!", "High cards win again."];
}

export function prompt(view: PresidentView, names: Names): string {
  if (!inRound(view)) return "";
  const mine = myTurn(view) && names.me !== null;
  if (view.phase === "exchange") {
    return mine
      ? `Choose ${counted(view.owes, "card")} to give back`
      : `${names.all(view.turn)} to give cards back`;
  }
  if (!mine) return `${names.of(view.turn[0])} to ${view.top ? "play" : "lead"}`;
  if (!view.top) return "Your turn to lead";
  if (mustPass(view)) return `Your turn: you cannot beat ${setName(view.top.cards)}`;
  return `Your turn: ${view.options.equal_skips ? "match or beat" : "beat"} ${
    setName(view.top.cards)
  }`;
}

export function whyNot(view: PresidentView, card: string, code: string): string {
  const top = view.top!.cards;
  if (code === "few") {
    return `This pile takes ${NUMBERS[top.length]} of a rank, and you have too few ${
      rankName(card)
    }s.`;
  }
  const order = view.revolution ? " In a revolution, lower cards win." : "";
  return `That does not beat ${setName(top)}.${order}`;
}

export function news(before: PresidentView | null, after: PresidentView, names: Names): News[] {
  const told: News[] = [];
  const known = before?.transfers.length ?? 0;
  for (const { seat, to, cards } of inRound(after) ? after.transfers.slice(known) : []) {
    const receiver = to === names.me ? "you" : names.of(to);
    told.push({
      text: `${names.does(seat, "give")} ${receiver} the ${cardNames(cards)}.`,
      sound: "card",
    });
  }
  after.plays.forEach(({ seat, cards, pile }, index) => {
    if (index < (before?.plays.length ?? 0)) return;
    told.push(
      cards.length
        ? { text: `${names.does(seat, "play")} ${setName(cards)}.`, sound: "card" }
        : { text: `${names.does(seat, "pass")}.`, sound: "knock" },
    );
    if (pile < (after.plays[index + 1]?.pile ?? after.pile)) {
      told.push({ text: `${names.does(pileOf(after, pile).at(-1)!.seat, "take")} the pile.` });
    }
  });
  if (after.revolution !== (before?.revolution ?? false)) {
    told.push({ text: revolutionNews(after).join(" "), sound: "surprise" });
  }
  if (after.skipped !== null && after.skipped !== before?.skipped) {
    told.push({ text: `${names.does(after.skipped, "lose")} a turn.` });
  }
  after.places.forEach((place, seat) => {
    if (place !== null && place !== before?.places[seat]) {
      told.push({ text: `${names.does(seat, "end")} as ${after.titles[place]}.`, sound: "bid" });
    }
  });
  return told;
}
