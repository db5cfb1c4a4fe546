/** President in sentences. */

import type { Hand } from "../../protocol/screen.ts";
import { inRound, myTurn } from "../../board/scene.ts";
import { isJoker, rankName } from "../../board/cards/names.ts";
import { t } from "../../words/catalogue.ts";
import { counted } from "../../words/english.ts";
import { type Names } from "../../words/names.ts";
import type { News } from "../game.ts";
import { transferNews } from "../Transfers.tsx";
import { pileOf, rankOf } from "./derived.ts";
import type { Play, PresidentView } from "./view.ts";

const NUMBERS = " one two three four five six seven eight nine ten eleven twelve".split(" ");

export const ordinal = (place: number) => `${place + 1}${["st", "nd", "rd"][place] ?? "th"}`;

/** Jokers come last in a set, so its first card gives its rank. */
function setName(cards: Hand): string {
  const rank = rankName(cards[0]);
  if (cards.length === 1) return `${/^[a8]/.test(rank) ? "an" : "a"} ${rank}`;
  return `${cards.length === 2 ? "a pair of" : NUMBERS[cards.length]} ${rank}s`;
}

/** The set, and the wild jokers that it spends. */
export function playName(cards: Hand): string {
  const wild = isJoker(cards[0]) ? [] : cards.filter(isJoker);
  return setName(cards) + (wild.length ? `, with ${setName(wild)}` : "");
}

/** Where four of a rank clear, it names the cards that came together on top. */
export function pileTaken(view: PresidentView, pile: Play[], names: Names): string {
  const { seat, cards: [card] } = pile.at(-1)!;
  const start = pile.map(({ cards }) => rankOf(cards[0]) === rankOf(card)).lastIndexOf(false) + 1;
  const together = pile.slice(start).flatMap(({ cards }) => cards);
  const how = view.options.clear_on_four && together.length >= 4 ? ` on ${setName(together)}` : "";
  return `${names.does(seat, "take")} the pile${how}`;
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
  const equals = view.options.equal_skips || view.options.equal_plays;
  return `Your turn: ${equals ? "match or beat" : "beat"} ${setName(view.top.cards)}`;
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
  const transfers = inRound(after) ? after.transfers.slice(before?.transfers.length) : [];
  const told = transfers.map((transfer) => transferNews(transfer, names));
  after.plays.forEach(({ seat, cards, pile }, index) => {
    if (index < (before?.plays.length ?? 0)) return;
    told.push(
      cards.length
        ? { text: `${names.does(seat, "play")} ${playName(cards)}.`, sound: "card" }
        : { text: `${names.does(seat, "pass")}.`, sound: "knock" },
    );
    if (pile < (after.plays[index + 1]?.pile ?? after.pile)) {
      told.push({ text: `${pileTaken(after, pileOf(after, pile), names)}.` });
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
      told.push({
        text: `${names.does(seat, "end")} as ${t(`title-${after.titles[place]}`)}.`,
        sound: "bid",
      });
    }
  });
  return told;
}
