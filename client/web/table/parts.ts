/** What the table offers that a match can be played without. */

import { onDemand } from "../shell/OnDemand.tsx";

export const HowToPlay = onDemand(() => import("./HowToPlay.tsx"));
export const SettingsPanel = onDemand(() => import("./SettingsPanel.tsx"));
