/** Cards that changed hands before play: President's exchange, and the pass on a nil in Spades. */

import type { Hand } from "../protocol/screen.ts";
import { CardChips } from "../board/cards/CardFace.tsx";
import { cardNames } from "../board/cards/names.ts";
import type { Names } from "../words/names.ts";
import type { News } from "./game.ts";

interface Transfer {
  seat: number;
  to: number;
  cards: Hand;
}

interface Exchange {
  seat: number | null;
  transfers: readonly Transfer[];
}

const receiver = (to: number, names: Names) => to === names.me ? "you" : names.of(to);

export const receivedIn = ({ seat, transfers }: Exchange): Hand =>
  transfers.flatMap(({ to, cards }) => to === seat ? cards : []);

export function transferNews({ seat, to, cards }: Transfer, names: Names): News {
  const text = `${names.does(seat, "give")} ${receiver(to, names)} the ${cardNames(cards)}.`;
  return { text, sound: "card" };
}

export function Transfers({ view, names }: { view: Exchange; names: Names }) {
  return (
    <div class="transfers">
      {view.transfers.map(({ seat, to, cards }) => (
        <p key={seat}>
          <span class="name">{names.of(seat)} gave {receiver(to, names)}</span>
          <CardChips cards={cards} />
        </p>
      ))}
    </div>
  );
}

/** This seat's part in the exchange, on one line so that the cards on the table stay in sight. */
function Swap({ view }: { view: Exchange }) {
  const given = view.transfers.flatMap(({ seat, cards }) => seat === view.seat ? cards : []);
  return (
    <p class="panel swap">
      You gave <CardChips cards={given} /> and got <CardChips cards={receivedIn(view)} />
    </p>
  );
}

/** For the tray. It is `brief` once play has begun. */
export function Exchanged(
  { view, names, brief }: { view: Exchange; names: Names; brief: boolean },
) {
  if (!receivedIn(view).length && (brief || !view.transfers.length)) return null;
  return brief ? <Swap view={view} /> : (
    <div class="panel">
      <Transfers view={view} names={names} />
    </div>
  );
}
