import type { Game } from "./game.ts";
import { president } from "./president/index.ts";
import { spades } from "./spades/index.ts";

/** A game is only ever given views that carry its own name, which the types cannot express. */
export const games = { president, spades } as unknown as Record<string, Game>;
