/** What is always in sight: each side's score, needs and bags, and each seat's bid and tricks. */

import { Fragment } from "preact";
import { Plaque } from "../../board/Plaque.tsx";
import type { Scene } from "../../board/scene.ts";
import type { SeatFacts } from "../../board/Seat.tsx";
import { Suit } from "../../board/cards/CardFace.tsx";
import { capital, counted } from "../../words/english.ts";
import { figure } from "../../words/figures.ts";
import { bidsItself, lookOf, seatsOf, sides, tricksLeft } from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { bidWord, sideName } from "./words.ts";

function progress(view: SpadesView, side: number): string {
  const contract = view.contracts[side];
  if (view.phase === "bidding") return contract ? `Bid ${contract}` : "Bidding";
  if (bidsItself(view)) {
    return `Won ${seatsOf(view, side).reduce((sum, seat) => sum + view.taken[seat], 0)}`;
  }
  if (!view.needs[side]) return contract ? `Made ${contract}` : "Nil";
  return view.needs[side] > tricksLeft(view) ? "Set" : `Need ${view.needs[side]}`;
}

function Side({ scene, side }: { scene: Scene<SpadesView>; side: number }) {
  const { view, names } = scene;
  return (
    <Plaque scene={scene} look={`side ${lookOf(view, side)}`}>
      <strong>
        <span>{sideName(view, side, names)}</span> {figure(view.totals[side])}
      </strong>
      <small>
        <b>{progress(view, side)}</b>
        {view.options.bag_penalty && ` · ${counted(view.bags[side], "bag")}`}
      </small>
    </Plaque>
  );
}

/** A line for each of several sides. Each is one seat, whose own plate shows its bid and tricks. */
function SideList({ scene, listed }: { scene: Scene<SpadesView>; listed: number[] }) {
  const { view, names } = scene;
  return (
    <Plaque scene={scene} look="side-list">
      {listed.map((side) => (
        <Fragment key={side}>
          <span class={lookOf(view, side)}>{sideName(view, side, names)}</span>
          <small>{view.options.bag_penalty && counted(view.bags[side], "bag")}</small>
          <b>{figure(view.totals[side])}</b>
        </Fragment>
      ))}
    </Plaque>
  );
}

/** There is room for two plaques. A player's side has the first, and a watcher's are shared evenly. */
export function Sides({ scene }: { scene: Scene<SpadesView> }) {
  const all = sides(scene.view);
  const first = scene.view.seat === null ? Math.floor(all.length / 2) : 1;
  return (
    <>
      {[all.slice(0, first), all.slice(first)].map((group, index) =>
        group.length > 1
          ? <SideList key={index} scene={scene} listed={group} />
          : <Side key={index} scene={scene} side={group[0]} />
      )}
    </>
  );
}

export function Marks({ view }: { view: SpadesView }) {
  const { rounds, target } = view.options;
  return (
    <div class={view.options.seats === 3 ? "spades-marks narrow" : "spades-marks"}>
      <p>Hand {view.round} {rounds ? `of\u00a0${rounds}` : `· to\u00a0${target}`}</p>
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
    side: lookOf(view, view.sides[seat]),
    token: seat === view.dealer && { sign: "D", label: "Dealer" },
    call: bid === 0 && (taken ? `${capital(word)} lost` : capital(word)),
    detail: view.phase === "bidding"
      ? bid === null ? waiting : (
        <>
          Bid <b>{bid || "nil"}</b>
        </>
      )
      : (
        <>
          {/* A side seat's plate has no room for the word beside two digits. */}
          {(!bid || Math.max(bid, taken) < 10) && "Won "}
          <b>{taken}</b>
          {!!bid && (
            <>
              {" "}of <b>{bid}</b>
            </>
          )}
        </>
      ),
  };
}
