import { withoutCards } from "../../board/scene.ts";
import { HOLD_MS, LANDING_MS } from "../../board/motion.ts";
import { t } from "../../words/catalogue.ts";
import type { Game } from "../game.ts";
import { Screen } from "./Screen.tsx";
import { RoundScore } from "./sheets.tsx";
import { playsOf, promoted, trickInPlay } from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { news, prompt } from "./words.ts";

export const spades: Game<SpadesView> = {
  emblem: ["QS", "KS", "AS"],
  stepNumber: (view) => view.tricks.length + (view.phase === "play" ? 1 : 0),
  played: (view) =>
    [...view.tricks, trickInPlay(view)].flatMap((trick) => playsOf(view, trick)).map((
      { seat, card },
    ) => ({
      seat,
      cards: [card],
    })),
  points: (view) => view.results.map(({ sides }) => sides.map(({ points }) => points)),
  lastResult({ results }, seat) {
    const { bids, tricks } = results.at(-1)!;
    return t("spades-result", { bid: bids[seat], tricks: tricks[seat] });
  },
  foresee: (view, cards) => ({ ...withoutCards(view, cards), trick: [...view.trick, ...cards] }),
  sortsBy: "suit",
  promoted,
  news,
  prompt,
  Screen,
  RoundScore,
  plainlyForced: ({ hand, trick }) => hand.length === 1 && (trick.length ? LANDING_MS : HOLD_MS),
  forcedSetting: "autoPlay",
};
