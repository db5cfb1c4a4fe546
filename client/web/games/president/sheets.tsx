/** Looking back: the cards of this round, and the places that a round ended in. */

import type { Hand } from "../../protocol/screen.ts";
import { CardChip, CardChips } from "../../table/cards/CardFace.tsx";
import { rankIndex } from "../../table/cards/names.ts";
import { Avatar } from "../../ui/Avatar.tsx";
import { type Names, signed } from "../../words.ts";
import type { SheetProps } from "../game.ts";
import { laid, pileOf, ranks } from "./derived.ts";
import type { PresidentView } from "./view.ts";

export function Transfers({ view, names }: { view: PresidentView; names: Names }) {
  return (
    <div class="transfers">
      {view.transfers.map(({ seat, to, cards }) => (
        <p key={seat}>
          <span class="name">{names.of(seat)} gave {to === names.me ? "you" : names.of(to)}</span>
          <CardChips cards={cards} />
        </p>
      ))}
    </div>
  );
}

/** This seat's part in the exchange, on one line so that the pile stays in sight. */
export function Swap({ view, received }: { view: PresidentView; received: Hand }) {
  const given = view.transfers.flatMap(({ seat, cards }) => seat === view.seat ? cards : []);
  return (
    <p class="panel swap">
      You gave <CardChips cards={given} /> and got <CardChips cards={received} />
    </p>
  );
}

export function Recall({ view, names }: SheetProps<PresidentView>) {
  const played = laid(view).flatMap(({ cards }) => cards);
  const pile = (title: string, number: number) =>
    pileOf(view, number).length > 0 && (
      <section class="transfers">
        <h3>{title}</h3>
        {pileOf(view, number).map(({ seat, cards }) => (
          <p key={cards[0]}>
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
            {[..."CDHS"].map((suit) =>
              played.includes(rank + suit)
                ? <CardChip key={suit} card={rank + suit} />
                : <i key={suit} />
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
                <small>{view.titles[place]}</small>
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
