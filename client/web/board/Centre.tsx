/** Cards on the cloth. They come from whoever played them, and go to whoever swept them. */

import { useRef } from "preact/hooks";
import type { Card } from "../protocol/screen.ts";
import { CardFace } from "./cards/CardFace.tsx";
import { cardName } from "./cards/names.ts";
import { type Geometry, type Point, type Pose, transformOf } from "./geometry.ts";
import { useGlide } from "./motion.ts";

/** `x` and `y` are in card widths from the centre. */
export interface LaidCard extends Pose {
  card: Card;
  /** Tells it from a twin that is on the cloth too. */
  key?: string;
  seat: number;
  look?: "winning" | "beaten";
  layer?: number;
  sweptTo?: number;
}

interface Props {
  cards: readonly LaidCard[];
  at: Geometry;
  placeOf: (seat: number) => Point;
  /** Where a card was, if it came from the hand on screen. */
  heldAt: (seat: number, card: Card) => Pose | undefined;
}

export function Centre({ cards, at, placeOf, heldAt }: Props) {
  const centre = useRef<HTMLDivElement>(null);
  useGlide(centre, 70, 450);
  const atSeat = (seat: number) => ({ ...placeOf(seat), turn: 25, scale: 0.4 });
  return (
    <div
      ref={centre}
      class="centre"
      role="group"
      aria-label="On the table"
      style={{ "--width": `${at.card}px` }}
    >
      {cards.map(({ card, key = card, seat, look = "", layer, sweptTo, x, y, turn, scale }) => {
        const swept = sweptTo !== undefined;
        const lying = { x: at.centre.x + x * at.card, y: at.centre.y + y * at.card, turn, scale };
        return (
          <div
            key={key}
            class={`sprite ${look} ${swept ? "swept" : ""}`}
            role="img"
            aria-label={cardName(card)}
            style={{ zIndex: layer, transform: transformOf(swept ? atSeat(sweptTo) : lying) }}
            data-from={swept ? undefined : transformOf(heldAt(seat, card) ?? atSeat(seat))}
          >
            <CardFace card={card} />
          </div>
        );
      })}
    </div>
  );
}

/** Backs that fly to the other seats as a round is dealt, and vanish there. */
export function Dealing({ at }: { at: Geometry }) {
  const deck = useRef<HTMLDivElement>(null);
  useGlide(deck, 35, 0);
  const others = at.places.slice(1);
  return (
    <div ref={deck} class="dealing" style={{ "--width": `${at.card}px` }}>
      {[...others, ...others, ...others].map((place, index) => (
        <div
          key={index}
          class="sprite"
          style={{ transform: transformOf({ ...place, turn: 160, scale: 0.35 }) }}
          data-from={transformOf({ ...at.centre, turn: 0, scale: 0.8 })}
        >
          <div class="card back" />
        </div>
      ))}
    </div>
  );
}
