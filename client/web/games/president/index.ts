import { cardsOf, isJoker } from "../../board/cards/names.ts";
import { t } from "../../words/catalogue.ts";
import type { Game } from "../game.ts";
import { Screen } from "./Screen.tsx";
import { RoundScore } from "./sheets.tsx";
import { laid } from "./derived.ts";
import type { PresidentView } from "./view.ts";
import { news, prompt } from "./words.ts";

export const president: Game<PresidentView> = {
  emblem: ["KC", "KD", "KH"],
  blurb: "Shed your cards first, and rule the next round.",
  stepWord: "pile",
  stepNumber: (view) => view.pile,
  played: laid,
  points: (view) => view.results.map(({ points }) => points),
  lastResult: ({ titles, results }, seat) =>
    t(`title-${titles[results.at(-1)!.places.indexOf(seat)]}`),
  news,
  prompt,
  Screen,
  RoundScore,
  forcedMoves: {
    setting: "autoPass",
    label: "Pass automatically",
    help:
      "In President, when nothing can be played. It also leads your last card, unless that is a joker.",
  },
  needsConsent: (move) => cardsOf(move).some(isJoker),
};
