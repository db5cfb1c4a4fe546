/** Looking back: the cards of this round, and the places that a round ended in. */

import { CardChip, CardChips } from "../../board/cards/CardFace.tsx";
import { rankIndex } from "../../board/cards/names.ts";
import { type CardId, cardOf, idsOf } from "../../board/cards/twins.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { t } from "../../words/catalogue.ts";
import { signed } from "../../words/figures.ts";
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
            <span class="name">{names.of(seat)}</span>
            <CardChips cards={cards} />
          </p>
        ))}
      </section>
    );
  return (
    <>
      <ul class="by-rank" aria-label="Played this round, weakest rank first">
        {ranks(view).map((rank) => (
          <li key={rank}>
            <b>{rankIndex(rank)}</b>
            {cardsOfRank(view, rank).map((id) =>
              played.includes(id) ? <CardChip key={id} card={cardOf(id)} /> : <i key={id} />
            )}
          </li>
        ))}
      </ul>
      {pile("This pile", view.pile)}
      {pile("Last pile", view.pile - 1)}
      {view.transfers.length > 0 && (
        <section>
          <h3>The exchange</h3>
          <Transfers view={view} names={names} />
        </section>
      )}
    </>
  );
}

export function RoundScore(
  { view, players, names, round }: SheetProps<PresidentView> & { round: number },
) {
  const { places, points } = view.results[round - 1];
  const total = (seat: number) =>
    view.results.slice(0, round).reduce((sum, result) => sum + result.points[seat], 0);
  return (
    <table class="score-table places">
      <thead>
        <tr>
          <th scope="col">Place</th>
          <th scope="col">Points</th>
          <th scope="col">Total</th>
        </tr>
      </thead>
      <tbody>
        {places.map((seat, place) => (
          <tr key={seat} class={seat === names.me ? "mine" : ""}>
            <th scope="row">
              <div>
                <Avatar name={players[seat].name} bot={players[seat].bot} />
                <span class="name">{names.of(seat)}</span>
                <small>{t(`title-${view.titles[place]}`)}</small>
              </div>
            </th>
            <td class={points[seat] ? "gain" : ""}>{signed(points[seat])}</td>
            <td>
              <b>{total(seat)}</b>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
