/** Choosing a bid, with the hand's worth beside it at a coached table. */

import { shapeOf } from "../../table/board/geometry.ts";
import { myTurn, type Scene } from "../../table/board/scene.ts";
import { capital, listed } from "../../words.ts";
import { HandWorth, useWorth } from "./HandWorth.tsx";
import type { SpadesView } from "./view.ts";
import { bidWord } from "./words.ts";

const TRICKS = 13;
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
  const unseen = view.legal.includes("look");
  if (!myTurn(view) && !worth.length) return null;
  return (
    <div class="panel bidding">
      {worth.length > 0 && <HandWorth suits={worth} roomy={shapeOf(scene) === "wide"} />}
      {myTurn(view) && (
        <div class={unseen ? "bid-pad unseen" : "bid-pad"} role="group" aria-label="Your bid">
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

function remark(view: SpadesView, chosen: string | undefined) {
  const partner = (view.seat! + 2) % 4;
  const sum = (view.bids[partner] ?? 0) + tricksOf(chosen ?? "");
  if (sum > TRICKS) {
    return <b class="loss">That makes {sum}, and there are only {TRICKS} tricks.</b>;
  }
  const ours = view.bids[partner] === null
    ? "Partner bids after you."
    : `Partner bid ${bidWord(view, partner)}.`;
  const theirs = [1, 3].map((step) => (view.seat! + step) % 4)
    .filter((seat) => view.bids[seat] !== null).map((seat) => bidWord(view, seat));
  const opponents = theirs.length > 1 ? "Opponents" : "Opponent";
  return theirs.length ? `${ours} ${opponents} bid ${listed(theirs)}.` : ours;
}
