/** The standings that other screens show. They take up no room until they have arrived. */

import { onDemand } from "../../ui/OnDemand.tsx";

export const Tonight = onDemand(() => import("./Tonight.tsx"), () => null);
export const Leaders = onDemand(() => import("./Leaders.tsx"), () => null);
