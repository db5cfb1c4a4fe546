/** At a coached table, the tricks to expect from each suit, and why. */

import { useEffect, useState } from "preact/hooks";
import type { Worth } from "../../protocol/replies.ts";
import { worthWhy } from "../../board/Advice.tsx";
import { myTurn, type Scene } from "../../board/scene.ts";
import { Suit } from "../../board/cards/CardFace.tsx";
import { SUIT_NAMES } from "../../board/cards/names.ts";
import type { SpadesView } from "./view.ts";

export function useWorth({ view, live }: Scene<SpadesView>): readonly Worth[] {
  const [worth, setWorth] = useState<readonly Worth[]>([]);
  const coach = view.hand.length ? live?.controls?.coach : undefined;
  useEffect(() => {
    coach?.().then(setWorth, () => setWorth([]));
  }, [!coach, view.round, myTurn(view)]);
  return worth;
}

function Figure({ suit, tricks }: Worth) {
  return (
    <b class={`card-chip suit-${suit}`}>
      <Suit suit={suit} /> {tricks.toFixed(1)}
    </b>
  );
}

/** A phone has room for every figure, but for only one reason. It starts at the best suit's. */
function OneReason({ suits }: { suits: readonly Worth[] }) {
  const [chosen, choose] = useState<string>();
  const shown = suits.find(({ suit }) => suit === chosen) ??
    suits.reduce((best, worth) => worth.tricks > best.tricks ? worth : best);
  return (
    <>
      {suits.map((worth) => (
        <button
          key={worth.suit}
          type="button"
          aria-label={`${worth.tricks.toFixed(1)} in ${SUIT_NAMES[worth.suit]}`}
          aria-pressed={worth === shown}
          onClick={() => choose(worth.suit)}
        >
          <Figure {...worth} />
        </button>
      ))}
      <p role="status">{worthWhy(shown)}</p>
    </>
  );
}

export function HandWorth({ suits, roomy }: { suits: readonly Worth[]; roomy: boolean }) {
  const total = suits.reduce((sum, { tricks }) => sum + tricks, 0);
  return (
    <section class={roomy ? "worth" : "worth compact"} aria-label="What your hand is worth">
      <h2>Expect about {total.toFixed(1)} tricks</h2>
      {roomy
        ? suits.map((worth) => (
          <p key={worth.suit}>
            <Figure {...worth} />
            {worthWhy(worth)}
          </p>
        ))
        : <OneReason suits={suits} />}
    </section>
  );
}
