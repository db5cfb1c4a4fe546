import type { ComponentChildren } from "preact";
import type { Sitter } from "../../protocol/screen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { figure, percent } from "../../words/figures.ts";
import { bySide } from "./words.ts";

export function SitterName({ sitter: { player, name } }: { sitter: Sitter }) {
  return player ? <bdi class="name">{name}</bdi> : (
    <span class="name muted">
      <Icon name="bot" /> <bdi>{name}</bdi>
    </span>
  );
}

interface Props {
  seats: readonly Sitter[];
  sides: readonly number[];
  totals?: readonly number[];
  /** In duplicate these say who won, so they take the place of the totals. */
  percents?: readonly number[];
  /** Draws a person as something more than a name. */
  person?: (sitter: Sitter) => ComponentChildren;
}

/** A table's people, with partners together, and each side's total if there is one. */
export function Sides({ seats, sides, totals = [], percents = [], person }: Props) {
  return (
    <ul class="night-sides">
      {bySide(seats, sides).map((sitters, side) => (
        <li key={side}>
          <div>
            {sitters.map((sitter) =>
              sitter.player && person?.(sitter) || <SitterName key={sitter.name} sitter={sitter} />
            )}
          </div>
          {side in totals && (
            <b>{side in percents ? percent(percents[side]) : figure(totals[side])}</b>
          )}
        </li>
      ))}
    </ul>
  );
}
