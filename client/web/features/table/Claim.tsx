/** Who claimed the rest of a round, and the cards that each seat still held. */

import { CardChips, Promoted } from "../../board/cards/CardFace.tsx";
import { t } from "../../words/catalogue.ts";
import type { Match } from "./match.ts";

export function Claim({ match: { play, game, names } }: { match: Match }) {
  if (!play?.claim) return null;
  const { seat: claimer, hands } = play.claim;
  return (
    <Promoted.Provider value={game.promoted?.(play.view) ?? []}>
      <section class="claim">
        <h3>{t("live-claimed", { ...names.who(claimer), count: hands[claimer].length })}</h3>
        <div>
          {hands.map((_, step) => (claimer + step) % hands.length).map((seat) => (
            <p key={seat}>
              <bdi class="name">{names.of(seat)}</bdi> <CardChips cards={hands[seat]} />
            </p>
          ))}
        </div>
      </section>
    </Promoted.Provider>
  );
}
