/** The ways into a night that the door and Home have from the start. */

import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { NightCard, Screen } from "../../protocol/screen.ts";
import { ask } from "../../ui/asking.ts";
import { Badge, Icon } from "../../ui/Icon.tsx";
import { goTo } from "../../ui/route.ts";
import { Lines } from "../../ui/Row.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { t } from "../../words/catalogue.ts";
import { dotted, gameTitle } from "../../words/labels.ts";

export function aboutCard({ organiser, stage, sitting, sittings, people }: NightCard): string {
  const state = stage === "gathering"
    ? t("night-signed-in", { count: people })
    : t("night-sitting-of", { sitting, sittings });
  return dotted(state, organiser && t("night-run-by", { name: organiser }));
}

/** A night is at the page's plain address, for as long as the host shows one. */
export async function enter(kind: "sign_in" | "follow_night", night: number): Promise<void> {
  if (await ask(kind, { night })) goTo();
}

/** What the door's button for a night says, and does once the guest has a name. */
export const nightOffer = (card: NightCard) => ({
  label: t("night-sign-in-to", { game: gameTitle(card.game) }),
  detail: aboutCard(card),
  act: () => enter("sign_in", card.id),
});

/** The night that this player is in. The host shows them no other, and does not put it away. */
export function ownNight({ night, me }: Screen): number | null {
  if (!night || night.stage === "finished") return null;
  return night.you.signed_in || night.organiser?.player === me.player ? night.id : null;
}

interface Props {
  screen: Screen;
  Form: FunctionComponent<{ onDone: () => void }>;
}

export function NewNightRow({ screen, Form }: Props) {
  const isInOne = ownNight(screen) !== null;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const past = t("night-past");
  return (
    <div class="new-night">
      <button type="button" class="row" disabled={isInOne} onClick={() => setOpen(true)}>
        <Badge icon="moon" />
        <Lines
          title={t("night-hold")}
          notes={[t(isInOne ? "night-hold-barred" : "night-hold-help")]}
        />
      </button>
      <a class="button quiet round" href="#/nights" aria-label={past} title={past}>
        <Icon name="history" />
      </a>
      {open && (
        <Sheet title={t("night-new")} onClose={close}>
          <Form onDone={close} />
        </Sheet>
      )}
    </div>
  );
}
