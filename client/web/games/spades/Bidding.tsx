/** Choosing a bid, with the hand's worth beside it at a coached table. */

import { shapeOf } from "../../board/geometry.ts";
import { myTurn, type Scene } from "../../board/scene.ts";
import { capital, counted } from "../../words/english.ts";
import { listed } from "../../words/catalogue.ts";
import { partnerOf, seatsFrom, suitOf, tricksLeft } from "./derived.ts";
import { HandWorth, useWorth } from "./HandWorth.tsx";
import type { SpadesView } from "./view.ts";
import { bidWord } from "./words.ts";

/** With no more bids than this on offer, they share a row. */
const FEW = 2;
const tricksOf = (move: string) => Number(move.split(" ")[1]) || 0;

interface Props {
  scene: Scene<SpadesView>;
  chosen: string | undefined;
  onChoose: (move: string) => void;
}

export function Bidding({ scene, chosen, onChoose }: Props) {
  const { view } = scene;
  const worth = useWorth(scene);
  const bids = view.legal.filter((move) => move !== "look");
  if (!myTurn(view) && !worth.length) return null;
  return (
    <div class="panel bidding">
      {worth.length > 0 && <HandWorth suits={worth} roomy={shapeOf(scene) === "wide"} />}
      {myTurn(view) && (
        <div
          class={bids.length <= FEW ? "bid-pad few" : "bid-pad"}
          role="group"
          aria-label="Your bid"
        >
          {limit(view) && <p class="limit">{limit(view)}</p>}
          <p role="status">{remark(view, chosen)}</p>
          {bids.map((move) => (
            <button
              key={move}
              type="button"
              aria-pressed={move === chosen}
              onClick={() => onChoose(move)}
            >
              {tricksOf(move) || capital(move)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

/** Why the bids on offer are so few, at a table whose style limits them. */
function limit(view: SpadesView): string | undefined {
  const spades = view.hand.filter((card) => suitOf(view, card) === "S").length;
  const held = `you hold ${spades ? counted(spades, "spade") : "no spades"}`;
  const [nil, tricks] = [/nil$/, /\d$/].map((kind) => view.legal.some((move) => kind.test(move)));
  if (view.legal.includes("look")) return nil ? undefined : "Suicide: your partner has the nil.";
  return {
    mirror: `Mirror: ${held}, so you bid ${spades || "nil"}.`,
    whiz: `Whiz: ${held}, so you bid ${spades ? `${spades} or nil` : "nil"}.`,
    suicide: nil && tricks
      ? "Suicide: bid nil, or bid 4 or more and your partner must bid nil."
      : `Suicide: you must bid ${nil ? "nil" : "4 or more"}.`,
  }[view.options.bidding];
}

function remark(view: SpadesView, chosen: string | undefined) {
  const partner = partnerOf(view, view.seat!);
  const partnersBid = partner === undefined ? null : view.bids[partner];
  const sum = (partnersBid ?? 0) + tricksOf(chosen ?? "");
  if (sum > tricksLeft(view)) {
    return <b class="loss">That makes {sum}, and there are only {tricksLeft(view)} tricks.</b>;
  }
  if (sum >= 10 && view.options.ten_for_200) return `That makes ${sum}, which is worth 200.`;
  const ours = partner !== undefined &&
    (partnersBid === null ? "Partner bids after you." : `Partner bid ${bidWord(view, partner)}.`);
  const bids = seatsFrom(view, view.seat!)
    .filter((seat) => seat !== partner && view.bids[seat] !== null)
    .map((seat) => bidWord(view, seat));
  const theirs = bids.length &&
    `${bids.length > 1 ? "Opponents" : "Opponent"} bid ${listed(bids)}.`;
  return [ours, theirs].filter(Boolean).join(" ") || "You bid first.";
}
