/** The cards of this round: by rank, in the last two piles, and in the exchange. */

import { CardChip, CardChips } from "../../board/cards/CardFace.tsx";
import { rankIndex } from "../../board/cards/names.ts";
import { type CardId, cardOf, idsOf } from "../../board/cards/twins.ts";
import { t } from "../../words/catalogue.ts";
import type { SheetProps } from "../game.ts";
import { Transfers } from "../Transfers.tsx";
import { JOKER, laid, pileOf, ranks } from "./derived.ts";
import type { PresidentView } from "./view.ts";

/** Every card of a rank that the pack has. */
function cardsOfRank({ options }: PresidentView, rank: string): CardId[] {
  const once = rank === JOKER ? ["LJ", "HJ"] : [..."CDHS"].map((suit) => rank + suit);
  return idsOf(once.flatMap((card) => Array(options.decks).fill(card)));
}

export function Recall({ view, names }: SheetProps<PresidentView>) {
  const played = idsOf(laid(view).flatMap(({ cards }) => cards));
  const pile = (title: string, number: number) =>
    pileOf(view, number).length > 0 && (
      <section class="transfers">
        <h3>{title}</h3>
        {pileOf(view, number).map(({ seat, cards }, index) => (
          <p key={index}>
            <bdi class="name">{names.of(seat)}</bdi>
            <CardChips cards={cards} />
          </p>
        ))}
      </section>
    );
  return (
    <>
      <ul class="by-rank" aria-label={t("recall-played")}>
        {ranks(view).map((rank) => (
          <li key={rank}>
            <b>{rankIndex(rank)}</b>
            {cardsOfRank(view, rank).map((id) =>
              played.includes(id) ? <CardChip key={id} card={cardOf(id)} /> : <i key={id} />
            )}
          </li>
        ))}
      </ul>
      {pile(t("recall-this-pile"), view.pile)}
      {pile(t("recall-last-pile"), view.pile - 1)}
      {view.transfers.length > 0 && (
        <section>
          <h3>{t("recall-exchange")}</h3>
          <Transfers view={view} names={names} />
        </section>
      )}
    </>
  );
}
