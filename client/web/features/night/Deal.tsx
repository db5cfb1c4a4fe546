/** One deal of a duplicate sitting: a side's cards, and what each table made of them. */

import { games } from "../../games/index.ts";
import { bookmarkOf } from "../../net/bookmark.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { ComparedTable, DealComparison } from "../../protocol/replies.ts";
import type { View } from "../../protocol/screen.ts";
import { Page } from "../../ui/Page.tsx";
import { goTo, linkTo } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameInfo } from "../../net/offered.ts";
import { CardChips } from "../../board/cards/CardFace.tsx";
import { Segments } from "../../ui/controls.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { capital } from "../../words/english.ts";
import { percent, signed } from "../../words/figures.ts";
import { useReport } from "./Report.tsx";
import { SitterName } from "./Sides.tsx";
import { bySide, tableName } from "./words.ts";

const sum = ({ points }: ComparedTable) => points.reduce((sum, each) => sum + each);
const othersMean = (table: ComparedTable, side: number) =>
  Math.round((sum(table) - table.points[side]) / (table.points.length - 1));

interface ComparisonProps {
  deal: DealComparison;
  /** A side. The default is the reader's own. */
  chosen?: number;
  choose: (side: number) => void;
}

function Comparison({ deal, chosen, choose }: ComparisonProps) {
  const me = useStore().screen!.me.player;
  const { game, round, hands, sides, tables } = deal;
  const seatAt = ({ players }: ComparedTable) => players.findIndex(({ player }) => player === me);
  const ownSeat = Math.max(0, ...tables.map(seatAt));
  const side = sides.find((side) => side === chosen) ?? sides[ownSeat];
  const seatsBySide = bySide([...sides.keys()], sides);
  const seats = seatsBySide[side];
  // Where every table shares out the same points, a side's own tell the whole story.
  const othersMatter = new Set(tables.map(sum)).size > 1;
  const label = (seats: number[]) =>
    `${seats.length > 1 ? "Seats" : "Seat"} ${seats.map((seat) => seat + 1).join(" and ")}`;

  function replay({ match }: ComparedTable) {
    bookmarkOf(match).set({ round, step: 0, seat: seats.includes(ownSeat) ? ownSeat : seats[0] });
    goTo("replay", match);
  }

  return (
    <div class="panel stack">
      <Segments
        label="Whose cards"
        value={side}
        choices={seatsBySide.map((seats, side) => [side, label(seats)] as const)}
        onChange={choose}
      />
      {seats.map((seat) => (
        <div
          key={seat}
          class="night-hand"
          role="group"
          aria-label={`The cards of seat ${seat + 1}`}
        >
          <CardChips cards={hands[seat]} />
        </div>
      ))}
      <table class="score-table night-deal">
        <thead>
          <tr>
            {["Held by", "Points", "Score", "Replay"].map((text) => (
              <th key={text} scope="col">{text}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tables.map((table) => (
            <tr key={table.match} class={seats.includes(seatAt(table)) ? "mine" : ""}>
              <th scope="row">
                {tableName(table)}
                {seats.map((seat) => (
                  <small key={seat}>
                    <SitterName sitter={table.players[seat]} />
                    <span>{games[game].lastResult(table.view as View, seat)}</span>
                  </small>
                ))}
              </th>
              <td>
                {signed(table.points[side])}
                {othersMatter && <small class="muted">vs {signed(othersMean(table, side))}</small>}
              </td>
              <td>
                <b>{side in table.percents ? percent(table.percents[side]) : "–"}</b>
              </td>
              <td>
                <IconButton
                  icon="play"
                  label={`Replay: ${tableName(table)}`}
                  onClick={() =>
                    replay(table)}
                />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <small class="muted">
        A score is the share of the other tables at which these cards did worse{othersMatter &&
          " against their opponents"}. A tie counts half.
      </small>
    </div>
  );
}

export function Deal({ at: [night, sitting, round, side] }: { at: number[] }) {
  const show = (round: number, side: number) =>
    location.replace(linkTo("nights", night, sitting, round, side >= 0 ? side : ""));
  const { value, error } = useAnswer(() => request("compare_deal", { night, sitting, round }), [
    round,
  ]);
  const deals = useReport(night).value?.sittings[sitting - 1]?.deals ?? 0;
  const word = value ? gameInfo(value.game).round_word : "deal";
  const step = (icon: "back" | "next", label: string, to: number) => (
    <IconButton
      icon={icon}
      label={label}
      barred={to < 1 || to > deals}
      onClick={() => to >= 1 && to <= deals && show(to, side)}
    />
  );
  return (
    <Page title={`Sitting ${sitting}`} back={["Every sitting", () => goTo("nights", night)]}>
      <div class="night-stepper">
        {step("back", `The ${word} before`, round - 1)}
        <h2>{capital(word)} {round}{deals > 0 && ` of ${deals}`}</h2>
        {step("next", `The ${word} after`, round + 1)}
      </div>
      {value
        ? <Comparison deal={value} chosen={side} choose={(side) => show(round, side)} />
        : <Waiting error={error} />}
    </Page>
  );
}
