/** A player at the table: who they are, how they stand, and whether it is their turn. */

import type { ComponentChildren } from "preact";
import type { Hand } from "../protocol/screen.ts";
import { Avatar } from "../ui/Avatar.tsx";
import { Drawing } from "../ui/Drawing.tsx";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words/catalogue.ts";
import { CardChips } from "./cards/CardFace.tsx";
import { REACTIONS } from "./reactions.ts";
import type { Scene } from "./scene.ts";

/** What a game says about a seat. */
export interface SeatFacts {
  cards: number;
  /** Under the name. */
  detail: string;
  /** Whether that is news, such as "Pass", and should catch the eye. */
  called?: boolean;
  /** A small token beside the portrait, and what it means. */
  token?: { sign: ComponentChildren; label: string } | false;
  /** What it has in the trick. */
  laid?: Hand;
  side?: "ours" | "theirs";
  /** Has no more part in this pile or round. */
  resting?: boolean;
}

interface Props {
  scene: Scene;
  seat: number;
  facts: SeatFacts;
  open?: Hand;
}

function Token(
  { look, label, children }: { look: string; label: string; children: ComponentChildren },
) {
  return <span class={`token ${look}`} role="img" aria-label={label} title={label}>{children}
  </span>;
}

export function Seat({ scene, seat, facts, open }: Props) {
  const { name, bot, away, stoodIn, hints } = scene.players[seat];
  const { cards, detail, called, token, side, resting } = facts;
  const onTurn = scene.view.turn.includes(seat);
  const sent = scene.live?.reactions?.find((each) => each.seat === seat);
  const looks = ["seat", side, onTurn && "on-turn", (resting || away) && "resting"];
  return (
    <div
      class={looks.filter(Boolean).join(" ")}
      role="group"
      aria-label={onTurn ? t("board-to-move", { name }) : name}
      data-seat={seat}
      onClick={seat === scene.view.seat ? scene.live?.onOwnSeat : undefined}
    >
      <Avatar name={name} bot={bot || stoodIn} />
      <span class="seat-tokens">
        {token && <Token look="role" label={token.label}>{token.sign}</Token>}
        {!!hints && (
          <Token key={hints} look="hints" label={t("board-hints", { hints })}>
            <Icon name="hint" />
            {hints}
          </Token>
        )}
      </span>
      {cards > 0 && <Token look="held" label={t("board-cards", { cards })}>{cards}</Token>}
      <div class="seat-plate">
        <bdi class="name">{name}</bdi>
        <span key={called && detail} class={called ? "called" : ""}>{detail}</span>
        <span class="laid" aria-hidden="true">
          <CardChips cards={facts.laid ?? []} />
        </span>
        {(stoodIn || away) && (
          <span class="called absence">{t(stoodIn ? "board-bot-plays" : "common-away")}</span>
        )}
      </div>
      {sent && (
        <span key={sent.number} class="reaction" data-reaction={sent.reaction}>
          <Drawing strokes={REACTIONS[sent.reaction]} />
        </span>
      )}
      {open && (
        <div class="seat-hand">
          <CardChips cards={open} />
        </div>
      )}
    </div>
  );
}
