/** What games and bots are called. */

import { lookUp, t } from "./catalogue.ts";

export const gameTitle = (game: string) => lookUp(`common-game-${game}`);
export const levelName = (level: string) => t("common-level", { level });
/** Such as "Hand 2", in the game's own word. */
export const roundName = (game: string, round: number) => t("common-round", { game, round });

/** Labels side by side, without those that are empty or false. */
export const dotted = (...labels: unknown[]) => labels.filter(Boolean).join(" · ");
