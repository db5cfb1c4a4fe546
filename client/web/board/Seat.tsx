/** A player at the table: who they are, how they stand, and whether it is their turn. */

import type { ComponentChildren } from "preact";
import type { Hand } from "../protocol/screen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Icon } from "../ui/Icon.tsx";
import { counted } from "../words/english.ts";
import { CardChips } from "./cards/CardFace.tsx";
import type { Point } from "./geometry.ts";
import type { Player } from "./scene.ts";

/** What a game says about a seat. */
export interface SeatFacts {
  cards: number;
  /** Under the name. */
  detail: ComponentChildren;
  /** A word over the portrait, such as "Pass". */
  call?: string | false;
  /** A small token on the portrait, and what it means. */
  token?: { sign: ComponentChildren; label: string } | false;
  side?: "ours" | "theirs";
  /** Has no more part in this pile or round. */
  resting?: boolean;
}

interface Props {
  player: Player;
  facts: SeatFacts;
  onTurn: boolean;
  /** None for the seat in the dock, which its row places. */
  place?: Point;
  /** At the far side, where there is more width. */
  across: boolean;
  open?: Hand;
}

export function Seat({ player, facts, onTurn, place, across, open }: Props) {
  const { cards, detail, call, token, side, resting } = facts;
  const absence = player.stoodIn ? "Bot plays" : player.away && "Away";
  const looks = [
    side,
    across && "across",
    onTurn && "on-turn",
    (resting || player.away) && "resting",
    open && "open",
  ];
  return (
    <div
      class={["seat", place ? "placed" : "docked", ...looks].filter(Boolean).join(" ")}
      role="group"
      aria-label={player.name + (onTurn ? ", to move" : "")}
      style={place && { left: `${place.x}px`, top: `${place.y}px` }}
    >
      <div class="seat-portrait">
        {place && cards > 0 && (
          <div class="seat-cards" role="img" aria-label={counted(cards, "card")}>
            {Array.from({ length: Math.min(cards, 3) }, (_, n) => <i key={n} class="card back" />)}
            <b>{cards}</b>
          </div>
        )}
        <Avatar name={player.name} bot={player.bot || player.stoodIn} />
        {token && (
          <span class="seat-token" role="img" aria-label={token.label} title={token.label}>
            {token.sign}
          </span>
        )}
      </div>
      <div class="seat-plate">
        <bdi>{player.name}</bdi>
        <span class="seat-detail">{detail}</span>
      </div>
      <div class="seat-calls">
        {absence && <span class="absence">{absence}</span>}
        {call && <span key={call}>{call}</span>}
        {!!player.hints && (
          <span
            key={player.hints}
            class="hints"
            role="img"
            aria-label={`${counted(player.hints, "hint")} taken`}
          >
            <Icon name="hint" />
            {player.hints}
          </span>
        )}
      </div>
      {open && (
        <div class="seat-hand">
          <CardChips cards={open} />
        </div>
      )}
    </div>
  );
}
