/** The table that every game's screen fills in: the cloth, the seats, the hand and the dock. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Card, Hand } from "../protocol/screen.ts";
import { type CardId, cardOf } from "./cards/twins.ts";
import { Centre, Dealing, type LaidCard } from "./Centre.tsx";
import { fan } from "./fan.ts";
import { geometry, type Pose } from "./geometry.ts";
import { HandOfCards, type HeldCard } from "./HandOfCards.tsx";
import { inRound, myTurn, type Scene } from "./scene.ts";
import { Seat, type SeatFacts } from "./Seat.tsx";

interface Props {
  scene: Scene;
  /** Two plaques for the top of the screen. */
  status: ComponentChildren;
  seats: readonly SeatFacts[];
  /** The most cards that a seat is dealt. */
  dealt: number;
  hand: readonly HeldCard[];
  /** Puts an open hand in the order that the game holds cards in. */
  sorted: (cards: Hand) => Hand;
  onTap: (id: CardId) => void;
  laid: readonly LaidCard[];
  /** Printed on the cloth. */
  emblem: ComponentChildren;
  prompt: string;
  /** Above the prompt: a panel to choose from, or something to read. */
  tray?: ComponentChildren;
  tallTray?: boolean;
  actions?: ComponentChildren;
  /** Anything else, placed by the game's own styles. */
  children?: ComponentChildren;
}

/** The hand keeps its height as it empties, but gives back the room for any more cards than this. */
const STEADY_CAPACITY = 18;

export function Tableau(props: Props) {
  const { scene, seats, dealt, hand } = props;
  const { view, players, hands, live } = scene;
  const near = view.seat ?? 0;
  const hasHand = view.seat !== null || !!hands;
  const playing = !!live?.controls && inRound(view);
  const at = geometry({
    ...scene,
    seats: seats.length,
    capacity: hasHand ? Math.max(hand.length, Math.min(dealt, STEADY_CAPACITY)) : 0,
    tappable: !!live && hasHand,
    tallTray: props.tallTray,
    dealt,
    open: !!hands,
  });
  const placeOf = (seat: number) => at.places[(seat - near + seats.length) % seats.length];

  const poses = fan(hand.map(({ group }) => group), at.hand);
  const held = useMemo(() => new Map<Card, Pose>(), [view.round, near]);
  hand.forEach(({ id }, index) => id && held.set(cardOf(id), poses[index]));
  const heldAt = (seat: number, card: Card) => seat === near ? held.get(card) : undefined;
  const justDealt = useMemo(() => !!live && !props.laid.length, [view.round]);

  const seatAt = (seat: number, docked = false) => (
    <Seat
      key={seat}
      player={players[seat]}
      facts={seats[seat]}
      onTurn={view.turn.includes(seat)}
      place={docked ? undefined : placeOf(seat)}
      across={at.places.every(({ y }) => y >= placeOf(seat).y)}
      open={docked ? undefined : hands && props.sorted(hands[seat])}
    />
  );
  const { left, right, top, bottom } = at.cloth;
  const looks = [
    at.shape,
    at.seating,
    !hasHand && "handless",
    playing && myTurn(view) && "my-turn",
  ];
  return (
    <div
      class={["tableau", ...looks].filter(Boolean).join(" ")}
      data-phase={view.phase}
      style={{
        fontSize: `${16 * at.scale}px`,
        "--hand": `${at.hand.height}px`,
        "--centre": `${at.centre.x}px`,
        "--middle": `${at.centre.y}px`,
      }}
    >
      <div class="cloth felt rail" style={{ inset: `${top}px ${right}px ${bottom}px ${left}px` }} />
      <div class="cloth-emblem" aria-hidden="true">{props.emblem}</div>
      <div class="top-bar">
        {live?.left}
        <div class="plaques">{props.status}</div>
        {live?.right}
      </div>
      {seats.map((_, step) => (near + step + 1) % seats.length)
        .map((seat) => (seat !== near || !hasHand) && seatAt(seat))}
      {justDealt && <Dealing key={view.round} at={at} />}
      <Centre cards={props.laid} at={at} placeOf={placeOf} heldAt={heldAt} />
      {props.children}
      <HandOfCards
        cards={hand}
        poses={poses}
        marked={scene.marks}
        at={at}
        round={view.round}
        onTap={playing ? props.onTap : undefined}
      />
      <div class="above-hand">
        <div class="tray">
          {props.tray}
          {live?.notices}
          {props.prompt && <p class="prompt">{props.prompt}</p>}
        </div>
        <div class="dock">
          {hasHand && seatAt(near, true)}
          <div class="dock-actions">{playing && props.actions}{live?.actions}</div>
        </div>
      </div>
    </div>
  );
}
