/** On Home: the nights that are being held. */

import type { Screen } from "../../protocol/screen.ts";
import { Button } from "../../ui/Button.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { goTo } from "../../ui/route.ts";
import { Lines } from "../../ui/Row.tsx";
import { t } from "../../words/catalogue.ts";
import { aboutCard, enter, ownNight } from "./Entrance.tsx";
import { nightTitle } from "./words.ts";

export default function OpenNights({ screen }: { screen: Screen }) {
  const own = ownNight(screen);
  return (
    <div class="panel rows">
      {screen.nights.filter(({ id }) => own === null || id === own).map((card) => (
        <div key={card.id} class="row" role="group" aria-label={nightTitle(card)}>
          <Lines title={nightTitle(card)} notes={[aboutCard(card)]} />
          {!own && (
            <IconButton
              icon="eye"
              label={t("night-look-in")}
              onClick={() => enter("follow_night", card.id)}
            />
          )}
          <Button
            look="primary"
            onClick={() =>
              own ? goTo() : enter("sign_in", card.id)}
          >
            {t(own ? "home-return" : "night-sign-in")}
          </Button>
        </div>
      ))}
    </div>
  );
}
