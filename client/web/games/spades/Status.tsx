/** What is always in sight: each side's score, needs and bags, and each seat's bid and tricks. */

import { Suit } from "../../board/cards/CardFace.tsx";
import { Plaque } from "../../board/Plaque.tsx";
import type { Scene } from "../../board/scene.ts";
import type { SeatFacts } from "../../board/Seat.tsx";
import { t } from "../../words/catalogue.ts";
import { figure } from "../../words/figures.ts";
import { bidsItself, lookOf, playsOf, seatsOf, sides, trickInPlay, tricksLeft } from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { bidOf, sideName } from "./words.ts";

function progress(view: SpadesView, side: number): string {
  const [bid, needs] = [view.contracts[side], view.needs[side]];
  if (view.phase === "bidding") return bid ? t("spades-bid", { bid }) : t("spades-bidding");
  if (bidsItself(view)) {
    const tricks = seatsOf(view, side).reduce((sum, seat) => sum + view.taken[seat], 0);
    return t("spades-won", { tricks });
  }
  if (!needs) return bid ? t("spades-made", { tricks: bid }) : t("spades-nil", { bid: "nil" });
  return needs > tricksLeft(view) ? t("spades-set") : t("spades-need", { tricks: needs });
}

/** Without partners a side is one seat, whose own plate shows its bid and tricks. */
export function Sides({ scene }: { scene: Scene<SpadesView> }) {
  const { view, names } = scene;
  const { partners, bag_penalty } = view.options;
  const plaques = sides(view).map((side) => (
    <Plaque key={side} scene={scene} look={`side ${lookOf(view, side)} ${partners ? "" : "solo"}`}>
      <strong>
        <bdi class="name">{sideName(view, side, names)}</bdi> {figure(view.totals[side])}
      </strong>
      <small>
        {partners && <b>{progress(view, side)}</b>}
        {bag_penalty && <span>{t("spades-bags", { bags: view.bags[side] })}</span>}
      </small>
    </Plaque>
  ));
  return <>{plaques}</>;
}

export function Labels({ view: { round, broken, options } }: { view: SpadesView }) {
  const { rounds, target } = options;
  return (
    <>
      <p>
        {rounds ? t("spades-hand-of", { round, rounds }) : t("spades-hand-to", { round, target })}
      </p>
      <p class={broken ? "broken" : ""}>
        <Suit suit="S" /> {t("spades-broken", { broken })}
      </p>
    </>
  );
}

function detail(view: SpadesView, seat: number): string {
  const [bid, tricks] = [view.bids[seat], view.taken[seat]];
  if (bid === 0) {
    return tricks ? t("spades-nil-won", { tricks }) : t("spades-nil", bidOf(view, seat));
  }
  if (view.phase !== "bidding") {
    return bid ? t("spades-won-of", { tricks, bid }) : t("spades-won", { tricks });
  }
  if (bid) return t("spades-bid", { bid });
  if (!view.looked[seat]) return t("spades-not-looked");
  return t(view.options.blind_nil ? "spades-looked" : "spades-no-bid");
}

export function seatFacts(view: SpadesView, seat: number): SeatFacts {
  return {
    cards: view.counts[seat],
    laid: playsOf(view, trickInPlay(view)).flatMap((play) => play.seat === seat ? play.card : []),
    side: lookOf(view, view.sides[seat]),
    token: seat === view.dealer && { sign: t("spades-dealer-sign"), label: t("spades-dealer") },
    detail: detail(view, seat),
    called: view.bids[seat] === 0 || view.phase === "bidding" && view.bids[seat] !== null,
  };
}
