import type { ComponentChildren } from "preact";
import type { Sitter } from "../../protocol/screen.ts";
import { Icon } from "../../ui/Icon.tsx";
import { figure, percent } from "../../words/figures.ts";
import { sitterName } from "../../words/names.ts";

/** By side, those who play for it. */
export function bySide<T>(seats: readonly T[], sides: readonly number[]): T[][] {
  return [...new Set(sides)].map((side) => seats.filter((_, seat) => sides[seat] === side));
}

export function SitterName(sitter: Sitter) {
  const [player, name] = [sitter.player, sitterName(sitter)];
  return <bdi class={player ? "name" : "name muted"}>{!player && <Icon name="bot" />} {name}</bdi>;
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
            {sitters.map((one) =>
              one.player && person?.(one) || <SitterName key={one.name} {...one} />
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
