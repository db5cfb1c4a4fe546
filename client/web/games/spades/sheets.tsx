/** Looking back: the last trick, and where each point of a hand came from. */

import type { ComponentChildren } from "preact";
import { CardFace } from "../../table/cards/CardFace.tsx";
import { cardName, counted, figure, signed } from "../../table/cards/names.ts";
import type { SheetProps } from "../game.ts";
import { playsOf, seatsOf, sides, type SideScore, type SpadesView } from "./view.ts";
import { sideName } from "./words.ts";

export function Recall({ view, names }: SheetProps<SpadesView>) {
  const last = view.tricks.at(-1);
  if (!last) return <p class="muted">No trick has been taken in this hand yet.</p>;
  return (
    <>
      <div class="last-trick">
        {playsOf(last).map(({ seat, card }) => (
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

function Points({ points, children }: { points: number; children: ComponentChildren }) {
  return (
    <div class="points">
      <small>{children}</small>{" "}
      <b class={points < 0 ? "loss" : points ? "gain" : ""}>{signed(points)}</b>
    </div>
  );
}

export function RoundScore({ view, names, round }: SheetProps<SpadesView> & { round: number }) {
  const { bids, tricks, sides: scores } = view.results[round - 1];
  const row = (
    title: string,
    cell: (score: SideScore, side: number) => ComponentChildren,
    look?: string,
  ) => (
    <tr class={look}>
      <th scope="row">{title}</th>
      {sides(view).map((side) => <td key={side}>{cell(scores[side], side)}</td>)}
    </tr>
  );
  const total = (side: number) =>
    view.results.slice(0, round).reduce((sum, result) => sum + result.sides[side].points, 0);
  const carried = (side: number) => view.results[round - 2]?.sides[side].bags ?? 0;
  const raised = (side: number) => scores[side].contract > bids[side] + bids[side + 2];
  return (
    <>
      <table class="score-table spades-score">
        <thead>
          <tr>
            <td />
            {sides(view).map((side) => <th key={side} scope="col">{sideName(view, side, names)}
            </th>)}
          </tr>
        </thead>
        <tbody>
          {row("Tricks", (_, side) =>
            seatsOf(side).map((seat) => (
              <div key={seat} class="points">
                <small class="name">{names.of(seat)}</small> {tricks[seat]} of {bids[seat] || "nil"}
              </div>
            )))}
          {row("Contract", ({ contract, contract_points: points }, side) => (
            <Points points={points}>
              {contract ? `${points > 0 ? "Made" : "Missed"} ${contract}` : "None"}
              {raised(side) && ", the least allowed"}
            </Points>
          ))}
          {scores.some(({ nils }) => nils.length) && row("Nil", ({ nils }) =>
            nils.map(({ seat, blind, points }) => (
              <Points key={seat} points={points}>
                {points > 0 ? "Made" : "Lost"}
                {blind && " blind"}
              </Points>
            )))}
          {row(
            "Bags",
            ({ new_bags, bags }) => (
              <Points points={new_bags}>
                {view.options.bag_penalty ? `${bags} carried` : "Extra tricks"}
              </Points>
            ),
          )}
          {scores.some(({ penalty }) =>
            penalty
          ) &&
            row("Penalty", ({ penalty }) =>
              penalty < 0 && <Points points={penalty}>Ten bags</Points>)}
          {row("Total", ({ points }, side) => (
            <div class="points">
              <small>{signed(points)}</small> <b>{figure(total(side))}</b>
            </div>
          ), "total")}
        </tbody>
      </table>
      {sides(view).map((side) =>
        scores[side].penalty < 0 && (
          <p key={side} class="aside">
            <b>{sideName(view, side, names)}:</b> {counted(carried(side), "bag")} carried in and
            {" "}
            {scores[side].new_bags} new make{" "}
            {carried(side) + scores[side].new_bags}. Every ten cost 100 points, which leaves{" "}
            {counted(scores[side].bags, "bag")}.
          </p>
        )
      )}
    </>
  );
}
