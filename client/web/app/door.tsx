/** Getting in: the door with what is on offer behind it, and knocks from both sides. */

import { Door } from "../features/door/Door.tsx";
import { Join, Knocking } from "../features/door/Join.tsx";
import { hasRoom } from "../features/home/Tables.tsx";
import { nightOffer } from "../features/night/Entrance.tsx";
import type { Screen } from "../protocol/screen.ts";
import { onDemand } from "../ui/OnDemand.tsx";
import { Prompt } from "../ui/Prompt.tsx";
import { t } from "../words/catalogue.ts";

export function JoinPage({ screen }: { screen: Screen }) {
  const { nights, lobby } = screen;
  return <Join screen={screen} nights={nights.map(nightOffer)} tables={lobby.filter(hasRoom)} />;
}

export const TelevisionKnocking = () => (
  <Door>
    <Knocking name="" claim="screen" />
  </Door>
);

export const Knocks = onDemand(
  () => import("../features/people/Knocks.tsx"),
  (notice) => <Prompt label={t("people-knock")}>{notice}</Prompt>,
);
