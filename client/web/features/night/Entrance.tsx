/** The ways into a night from Home: one that is open, a new one, and those that are over. */

import { useState } from "preact/hooks";
import { attempt, request } from "../../ui/asking.ts";
import type { NightCard, Screen } from "../../protocol/screen.ts";
import { goTo } from "../../ui/route.ts";
import { gameInfo } from "../../net/offered.ts";
import { Icon, IconButton } from "../../ui/Icon.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { isolated } from "../../words/catalogue.ts";
import { NightForm } from "./index.tsx";

export const nightTitle = ({ game }: { game: string }) => `${gameInfo(game).title} night`;

export function aboutCard({ organiser, stage, sitting, sittings, people }: NightCard): string {
  const state = stage === "gathering" ? `${people} signed in` : `Sitting ${sitting} of ${sittings}`;
  return organiser ? `${state} · run by ${isolated(organiser)}` : state;
}

/** A night is at the page's plain address, for as long as the host shows one. */
export async function enter(kind: "sign_in" | "follow_night", night: number): Promise<void> {
  if (await attempt(request(kind, { night }))) goTo();
}

/** The night that this player is in. The host shows them no other, and does not put it away. */
export function ownNight({ night, me }: Screen): number | null {
  if (!night || night.stage === "finished") return null;
  return night.you.signed_in || night.organiser?.player === me.player ? night.id : null;
}

export function OpenNights({ screen }: { screen: Screen }) {
  const own = ownNight(screen);
  const cards = screen.nights.filter(({ id }) => own === null || id === own);
  if (!cards.length) return null;
  return (
    <div class="panel rows">
      {cards.map((card) => (
        <div key={card.id} class="row table-row" role="group" aria-label={nightTitle(card)}>
          <p>
            <b>{nightTitle(card)}</b>
            <small>{aboutCard(card)}</small>
          </p>
          {!own && (
            <IconButton
              icon="eye"
              label="Look in"
              onClick={() => enter("follow_night", card.id)}
            />
          )}
          <button
            type="button"
            class="button primary"
            onClick={() =>
              own ? goTo() : enter("sign_in", card.id)}
          >
            {own ? "Return" : "Sign in"}
          </button>
        </div>
      ))}
    </div>
  );
}

export function NewNightRow({ screen }: { screen: Screen }) {
  const isInOne = ownNight(screen) !== null;
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <div class="new-night">
      <button type="button" class="row" disabled={isInOne} onClick={() => setOpen(true)}>
        <span class="badge">
          <Icon name="moon" />
        </span>
        <p>
          <b>Hold a card night</b>
          <small>{isInOne ? "You are in one already" : "Seat the whole room"}</small>
        </p>
      </button>
      <a class="button quiet round" href="#/nights" aria-label="Past nights" title="Past nights">
        <Icon name="history" />
      </a>
      {open && (
        <Sheet title="New card night" onClose={close}>
          <NightForm onDone={close} />
        </Sheet>
      )}
    </div>
  );
}
