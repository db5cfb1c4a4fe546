/** Cards on the cloth. They come from whoever played them, and go to whoever swept them. */

import { useRef } from "preact/hooks";
import type { Card } from "../protocol/screen.ts";
import { t } from "../words/catalogue.ts";
import { CardFace } from "./cards/CardFace.tsx";
import { cardName } from "./cards/names.ts";
import { useSize } from "./layout.ts";
import { type Pose, transformOf, useGlide, useMoment } from "./motion.ts";
import type { Scene } from "./scene.ts";

/** `x` and `y` are in card widths. */
export interface LaidCard extends Pose {
  card: Card;
  /** Tells it from a twin that is on the cloth too. */
  key?: string;
  seat: number;
  look?: "winning" | "beaten";
  layer?: number;
  sweptTo?: number;
}

/** In card widths, the most room that the cards take. */
const [ACROSS, DOWN] = [2.5, 2.8];
const LARGEST = 84;

const seatAt = (seat?: number) => seat === undefined ? undefined : `[data-seat="${seat}"]`;

interface Props {
  scene: Scene;
  cards: readonly LaidCard[];
  /** Under the cards, where their place does not say whose they are. */
  caption?: string;
  /** Where a card lay, if it came from the hand on screen. */
  heldAt: (seat: number, card: Card) => Pose | undefined;
}

/** Others' cards that a take-back has just lifted off the cloth. One's own glide into the hand. */
function useReturning({ live, view }: Scene, cards: readonly LaidCard[]): LaidCard[] {
  const [justNow] = useMoment(live?.takeBacks, 600);
  const before = useRef(cards);
  if (!justNow) before.current = cards;
  const keys = cards.map(({ card, key = card }) => key);
  return before.current
    .filter(({ card, key = card, seat, sweptTo }) =>
      !keys.includes(key) && seat !== view.seat && sweptTo === undefined
    )
    .map((card) => ({ ...card, sweptTo: card.seat }));
}

export function Centre({ scene, cards: laid, caption, heldAt }: Props) {
  const { names, layout } = scene;
  const cards = [...laid, ...useReturning(scene, laid)];
  const centre = useRef<HTMLDivElement>(null);
  const room = useSize(centre);
  const width = Math.min(room.width / ACROSS, room.height / DOWN, LARGEST * layout.scale);
  useGlide(centre, 70, 450);
  return (
    <div
      ref={centre}
      class={caption === undefined ? "centre" : "centre captioned"}
      role="group"
      aria-label={t("board-centre")}
      style={{ "--width": `${width}px` }}
    >
      {cards.map(({ card, key = card, seat, look = "", layer, sweptTo, ...pose }) => {
        const held = heldAt(seat, card);
        const transform = transformOf({ ...pose, x: pose.x * width, y: pose.y * width });
        return (
          <div
            key={key}
            class={`sprite ${look} ${sweptTo === undefined ? "" : "swept"}`}
            role="img"
            aria-label={t("board-laid", { card: cardName(card), ...names.who(seat) })}
            style={{ zIndex: layer, transform }}
            data-from={sweptTo !== undefined ? undefined : held ? ".hand" : seatAt(seat)}
            data-lay={held && transformOf(held)}
            data-to={seatAt(sweptTo)}
          >
            <CardFace card={card} />
          </div>
        );
      })}
      {caption && <bdi class="name caption" aria-hidden="true">{caption}</bdi>}
    </div>
  );
}

/** Backs that fly to the other seats as a round is dealt, and vanish there. */
export function Dealing({ to }: { to: readonly number[] }) {
  const deck = useRef<HTMLDivElement>(null);
  useGlide(deck, 35, 0);
  return (
    <div ref={deck} class="dealing">
      {[...to, ...to, ...to].map((seat, index) => (
        <div key={index} class="sprite" data-from=".centre" data-lay="" data-to={seatAt(seat)}>
          <div class="card back" />
        </div>
      ))}
    </div>
  );
}
