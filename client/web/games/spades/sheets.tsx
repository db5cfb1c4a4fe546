/** Looking back: the last trick, and where each point of a hand came from. */

import type { ComponentChildren } from "preact";
import { CardFace, Promoted } from "../../board/cards/CardFace.tsx";
import { cardName } from "../../board/cards/names.ts";
import { counted } from "../../words/english.ts";
import { figure, signed } from "../../words/figures.ts";
import type { SheetProps } from "../game.ts";
import { Transfers } from "../Transfers.tsx";
import { lookOf, playsOf, promoted, seatsOf, sides } from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { sideName } from "./words.ts";

function Passed({ view, names }: SheetProps<SpadesView>) {
  if (!view.transfers.length) return null;
  return (
    <section>
      <h3>Cards passed</h3>
      <Transfers view={view} names={names} />
    </section>
  );
}

function LastTrick({ view, names }: SheetProps<SpadesView>) {
  const last = view.tricks.at(-1);
  if (!last) return <p class="muted">No trick has been taken in this hand yet.</p>;
  return (
    <>
      <div class="last-trick">
        {playsOf(view, last).map(({ seat, card }) => (
          <div key={card} class={seat === last.winner ? "won" : ""}>
            <div role="img" aria-label={cardName(card)}>
              <CardFace card={card} />
            </div>
            <p>{names.of(seat)}</p>
          </div>
        ))}
      </div>
      <p>{names.of(last.leader)} led. {names.of(last.winner)} took the trick.</p>
    </>
  );
}

export function Recall(props: SheetProps<SpadesView>) {
  return (
    <Promoted.Provider value={promoted(props.view)}>
      <LastTrick {...props} />
      <Passed {...props} />
    </Promoted.Provider>
  );
}

function Line({ points, children }: { points: number; children: ComponentChildren }) {
  return (
    <tr>
      <th scope="row">{children}</th>
      <td class={points < 0 ? "loss" : points ? "gain" : ""}>{signed(points)}</td>
    </tr>
  );
}

type ScoreProps = SheetProps<SpadesView> & { round: number };

function SideSheet({ view, names, round, side }: ScoreProps & { side: number }) {
  const { bids, tricks, sides: scores } = view.results[round - 1];
  const { contract, counted: won, contract_points, nils, new_bags, penalty, points, bags } =
    scores[side];
  const total = view.results.slice(0, round).reduce(
    (sum, { sides }) => sum + sides[side].points,
    0,
  );
  const { partners, bag_penalty, bag_limit } = view.options;
  const seats = seatsOf(view, side);
  const unbid = bids[seats[0]] === null;
  const bidOf = (seat: number) => {
    if (unbid) return "No bid";
    return nils.some((nil) => nil.seat === seat && nil.blind)
      ? "Blind nil"
      : `Bid ${bids[seat] || "nil"}`;
  };
  const bidInAll = seats.reduce((sum, seat) => sum + (bids[seat] ?? 0), 0);
  return (
    <section class={`side-sheet ${lookOf(view, side)}`}>
      <h3>
        <span class="name">{sideName(view, side, names)}</span> <b>{figure(total)}</b>
      </h3>
      {seats.map((seat) => (
        <p key={seat}>
          {partners && <b class="name">{names.of(seat)}</b>} {bidOf(seat)}, won {tricks[seat]}
        </p>
      ))}
      <table class="score-table">
        <tbody>
          {unbid && <Line points={contract_points}>{counted(won, "trick")}</Line>}
          {contract > 0 && (
            <Line points={contract_points}>
              {contract_points > 0 ? "Made" : "Missed"} {contract}
              {contract > bidInAll && " (the least contract)"}
              {contract_points > 10 * contract && " (ten for 200)"}
            </Line>
          )}
          {nils.map(({ seat, blind, points }) => (
            <Line key={seat} points={points}>
              {blind ? "Blind nil" : "Nil"} {points > 0 ? "made" : "lost"}
            </Line>
          ))}
          {new_bags > 0 && <Line points={new_bags}>{counted(new_bags, "bag")}</Line>}
          {penalty < 0 && <Line points={penalty}>Bag penalty</Line>}
        </tbody>
        <tfoot>
          <Line points={points}>This hand</Line>
        </tfoot>
      </table>
      {bag_penalty && (
        <p class="bags" style={{ "--bags": bags, "--limit": bag_limit }}>
          {bags} of {bag_limit} bags
        </p>
      )}
    </section>
  );
}

export function RoundScore(props: ScoreProps) {
  const { view, names, round } = props;
  const limit = view.options.bag_limit;
  return (
    <div class={view.options.partners ? "spades-score" : "spades-score solo"}>
      {sides(view).map((side) => <SideSheet key={side} {...props} side={side} />)}
      {sides(view).map((side) => {
        const { penalty, new_bags, bags } = view.results[round - 1].sides[side];
        const carried = view.results[round - 2]?.sides[side].bags ?? 0;
        return penalty < 0 && (
          <p key={`penalty ${side}`} class="aside">
            <b>{sideName(view, side, names)}:</b> {counted(carried, "old bag")} and {new_bags}{" "}
            new make {carried + new_bags}. Every {limit} cost {10 * limit} points, and{" "}
            {bags || "none"} will carry over.
          </p>
        );
      })}
    </div>
  );
}
