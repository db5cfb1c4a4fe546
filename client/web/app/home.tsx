/** The home screen, joined to the other features that it shows. */

import { LessonOffer } from "../features/coach/Offer.tsx";
import { LocalName } from "../features/door/LocalName.tsx";
import { Home } from "../features/home/Home.tsx";
import { PeopleSheet } from "../features/people/PeopleSheet.tsx";
import { SetupSheet } from "../features/rules/Setup.tsx";
import type { Screen } from "../protocol/screen.ts";
import { Sheet } from "../ui/Sheet.tsx";
import { t } from "../words/catalogue.ts";
import { NewNightRow, OpenNights } from "./night.tsx";
import { SettingsPanel } from "./parts.ts";

function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("common-settings")} onClose={onClose}>
      <SettingsPanel onRenamed={onClose} />
    </Sheet>
  );
}

export function HomePage({ screen }: { screen: Screen }) {
  return (
    <Home
      screen={screen}
      nights={<OpenNights screen={screen} />}
      lesson={<LessonOffer games={screen.host!.games.map(({ name }) => name)} />}
      newNight={<NewNightRow screen={screen} />}
      foot={<LocalName />}
      NewTable={SetupSheet}
      People={PeopleSheet}
      Settings={Settings}
    />
  );
}
