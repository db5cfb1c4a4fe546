/** What the table offers that a match can be played without. */

import { onDemand } from "../ui/OnDemand.tsx";

export const HowToPlay = onDemand(() => import("./HowToPlay.tsx"));
export const SettingsPanel = onDemand(() => import("../features/home/SettingsPanel.tsx"));
