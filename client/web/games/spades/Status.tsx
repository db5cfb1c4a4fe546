/** What is always in sight: each side's score, needs and bags, and each seat's bid and tricks. */

import { Plaque } from "../../table/board/Plaque.tsx";
import type { Scene } from "../../table/board/scene.ts";
import type { SeatFacts } from "../../table/board/Seat.tsx";
import { Suit } from "../../table/cards/CardFace.tsx";
import { capital, counted, figure } from "../../words.ts";
import { lookOf, sides } from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { bidWord, sideName } from "./words.ts";

function progress(view: SpadesView, side: number): string {
  const contract = view.contracts[side];
  if (view.phase === "bidding") return contract ? `Bid ${contract}` : "Bidding";
  if (!view.needs[side]) return contract ? `Made ${contract}` : "Nil";
  return view.needs[side] > 13 - view.tricks.length ? "Set" : `Need ${view.needs[side]}`;
}

export function Sides({ scene }: { scene: Scene<SpadesView> }) {
  const { view, names } = scene;
  return (
    <>
      {sides(view).map((side) => (
        <Plaque key={side} scene={scene} look={`side ${lookOf(view, side)}`}>
          <strong>
            <span>{sideName(view, side, names)}</span> {figure(view.totals[side])}
          </strong>
          <small>
            <b>{progress(view, side)}</b>
            {view.options.bag_penalty && ` · ${counted(view.bags[side], "bag")}`}
          </small>
        </Plaque>
      ))}
    </>
  );
}

export function Marks({ view }: { view: SpadesView }) {
  const { rounds, target } = view.options;
  return (
    <div class="spades-marks">
      <p>Hand {view.round} {rounds ? `of ${rounds}` : `· to ${target}`}</p>
      <p key={view.broken} class={view.broken ? "broken" : ""}>
        <Suit suit="S" /> {view.broken ? "Broken" : "Not broken"}
      </p>
    </div>
  );
}

export function seatFacts(view: SpadesView, seat: number): SeatFacts {
  const [bid, taken] = [view.bids[seat], view.taken[seat]];
  const waiting = !view.looked[seat]
    ? "Not looked"
    : view.options.blind_nil
    ? "Looked"
    : "No bid yet";
  const word = bidWord(view, seat);
  return {
    cards: view.counts[seat],
    side: lookOf(view, seat),
    token: seat === view.dealer && { sign: "D", label: "Dealer" },
    call: bid === 0 && (taken ? `${capital(word)} lost` : capital(word)),
    detail: bid === null ? waiting : view.phase === "bidding"
      ? (
        <>
          Bid <b>{bid || "nil"}</b>
        </>
      )
      : (
        <>
          Won <b>{taken}</b>
          {bid > 0 && (
            <>
              {" "}of <b>{bid}</b>
            </>
          )}
        </>
      ),
  };
}
