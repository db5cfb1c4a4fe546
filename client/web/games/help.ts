/** Each game's How to play. It is listed apart from the game, so that it is fetched on demand. */

import type { ComponentType } from "preact";
import type { Options } from "../protocol/screen.ts";
import { Help as president } from "./president/Help.tsx";
import { Help as spades } from "./spades/Help.tsx";

type Help = ComponentType<{ options: Options }>;

export const help = { president, spades } as unknown as Record<string, Help>;
