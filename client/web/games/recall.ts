/** Each game's look back over the round. It is listed apart, so that it is fetched on demand. */

import type { ComponentType } from "preact";
import type { View } from "../protocol/screen.ts";
import type { SheetProps } from "./game.ts";
import { Recall as president } from "./president/Recall.tsx";
import { Recall as spades } from "./spades/Recall.tsx";

type Recall = ComponentType<SheetProps<View>>;

export const recall = { president, spades } as unknown as Record<string, Recall>;
