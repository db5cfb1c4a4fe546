/**
 * The table that every game's screen fills in. From the top: the status, the ring of seats round
 * the cards in play, the desk, the dock with one's own seat and buttons, and the hand.
 *
 * Each has a box of its own, so none can cover another. The desk is the one place for whatever
 * the player is told or asked. Where room is short the desk scrolls, and after that the ring.
 * Where the text is too large for a table at all, everything above the dock is one `column`.
 */

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Card, Hand } from "../protocol/screen.ts";
import { settings } from "../ui/settings.ts";
import { t } from "../words/catalogue.ts";
import { type CardId, cardOf, idsOf } from "./cards/twins.ts";
import { Centre, Dealing, type LaidCard } from "./Centre.tsx";
import type { Shift } from "./dragging.ts";
import type { Handling } from "./handling.ts";
import { type Ranking, sorter } from "./sorting.ts";
import { HandOfCards, type HeldCard } from "./HandOfCards.tsx";
import { sidesOfTable, useSize } from "./layout.ts";
import type { Pose } from "./motion.ts";
import { layOutHand } from "./rows.ts";
import { inRound, myTurn, type Scene } from "./scene.ts";
import { Seat, type SeatFacts } from "./Seat.tsx";

interface Props {
  scene: Scene;
  /** Plaques for the top of the screen, and small labels for under them. */
  status: ComponentChildren;
  labels?: ComponentChildren;
  seats: readonly SeatFacts[];
  /** The most cards that a seat is dealt. */
  dealt: number;
  ranking: Ranking;
  /** What is drawn on one of the reader's cards, or said of it. */
  describe: (id: CardId) => Pick<HeldCard, "marks" | "said">;
  handling: Handling;
  laid: readonly LaidCard[];
  /** Under the cards in play, where their place does not say whose they are. */
  caption?: string;
  /** Printed on the cloth. */
  emblem: ComponentChildren;
  /** A class for the cloth. */
  cloth?: string;
  prompt: string;
  /** For the desk: something to choose from, or to read. */
  desk?: ComponentChildren;
  actions?: ComponentChildren;
}

/** The seats go round the table, unless their hands are open or the room is needed. */
function seatingFor({ hands, layout: { width, height, shape, em }, view, live }: Scene) {
  const [across, down] = [width / em, height / em];
  const [leastAcross, leastDown] =
    { tall: [19, live ? 32 : 19], flat: [30, 18], wide: [40, 28] }[shape];
  if (across < leastAcross || down < leastDown) return "column";
  if (hands) return "listed";
  const hasFullDesk = view.phase === "bidding" &&
    (shape === "tall" || shape === "wide" && live?.controls?.coach);
  return hasFullDesk && down < 48 ? "abreast" : "round";
}

/** Short of room, the portraits shrink, and then give way. */
function seatSizeFor({ layout: { width, height, shape, em }, view }: Scene, seats: number) {
  if (shape === "flat") return width / em < (view.phase === "bidding" ? 52 : 48) && "faceless";
  const isShort = height / em < 44;
  if (shape === "wide" || !isShort && seats <= 5) return false;
  return isShort && (seats > 7 || view.phase === "bidding") ? "crowded faceless" : "crowded";
}

/** For the hand. A phone on its side has little height to spare, and nor has one that shows bids. */
function mostRows({ layout, live, view }: Scene, cards: number): number {
  if (!live || layout.shape === "flat" && layout.width > 33 * cards) return 1;
  return view.phase === "bidding" ? 2 : 4;
}

/** One's own cards, face down until they are looked at, or the first seat's when hands are open. */
function handOf(
  { scene: { view, hands }, seats, describe }: Props,
  sorted: (cards: Hand) => Hand,
): HeldCard[] {
  const cards = view.hand.length ? view.hand : hands?.[view.seat ?? 0];
  if (!cards) return Array(view.seat === null ? 0 : seats[view.seat].cards).fill({ id: null });
  const own = idsOf(view.hand);
  return idsOf(sorted(cards))
    .map((id) => ({ id, blocked: !!view.why_not[own.indexOf(id)], ...describe(id) }));
}

export function Tableau(props: Props) {
  const { scene, seats, dealt, handling } = props;
  const { view, hands, live, layout } = scene;
  const near = view.seat ?? 0;
  const hasHand = view.seat !== null || !!hands;
  const playing = !!live?.controls && inRound(view);

  const large = settings().largePrint;
  const { sorted, group } = sorter(props.ranking, scene.order);
  const hand = handOf(props, sorted);
  const groups = hand.map(({ id }) => id ? group(cardOf(id)) : "");
  const rows = mostRows(scene, hand.length);
  const ids = hand.map(({ id }, index) => id ?? `${index}`);
  const rowOf = useMemo(() => new Map(), [
    view.round,
    near,
    layout.width,
    layout.scale,
    rows,
    large,
    scene.order.by,
  ]);
  const { card, height, poses } = layOutHand(layout, { ids, rowOf, groups, dealt, rows, large });
  const held = useMemo(() => new Map<Card, Pose>(), [view.round, near]);
  hand.forEach(({ id }, index) => id && held.set(cardOf(id), poses[index]));
  // A card that is thrown goes on from where it was let go.
  function onThrow(ids: CardId[], { x, y }: Shift) {
    for (const card of ids.map(cardOf)) {
      const pose = held.get(card)!;
      held.set(card, { ...pose, x: pose.x + x, y: pose.y + y });
    }
  }
  const justDealt = useMemo(() => !!live && !props.laid.length, [view.round]);

  // What scrolls also clips, and cards fly in from outside the ring. So it scrolls only if it must.
  const [frame, ring] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const scrolls = useSize(ring).height > useSize(frame).height + 1;

  const others = seats.slice(1).map((_, step) => (near + step + 1) % seats.length);
  const [left, far, right] = sidesOfTable(others);
  const seatAt = (seat: number) => (
    <Seat
      key={seat}
      scene={scene}
      seat={seat}
      facts={seats[seat]}
      open={hands && seat !== near ? sorted(hands[seat]) : undefined}
    />
  );
  const prompt = handling.early
    ? t("board-early", { cards: handling.raised.map(cardOf) })
    : props.prompt;
  const seating = seatingFor(scene);
  const inColumn = seating === "column";
  const corners = <div class="corners">{live?.left}{live?.right}{inColumn && live?.undo}</div>;
  const looks = [
    layout.shape,
    seating,
    seatSizeFor(scene, seats.length),
    !hasHand && "handless",
    !live && "still",
    playing && myTurn(view) && "my-turn",
  ];
  return (
    <div
      class={["tableau", ...looks].filter(Boolean).join(" ")}
      data-phase={view.phase}
      style={{ "--scale": layout.scale, "--hand": `${hasHand ? height : 0}px` }}
    >
      <div class={`cloth felt rail ${props.cloth ?? ""}`} />
      <div class="upper" tabIndex={inColumn ? 0 : undefined}>
        <div class="top-bar">
          {!inColumn && corners}
          <div class="plaques">{props.status}</div>
          <div class="labels">{props.labels}{live?.label && <p>{live.label}</p>}</div>
        </div>
        <div
          ref={frame}
          class={scrolls ? "ring-frame scrolls" : "ring-frame"}
          tabIndex={scrolls ? 0 : undefined}
        >
          <div ref={ring} class="ring">
            <div class="seats">
              <div class="left">{left.map(seatAt)}</div>
              <div class="far">{far.map(seatAt)}</div>
              <div class="right">{right.map(seatAt)}{inColumn && seatAt(near)}</div>
            </div>
            <div class="middle">
              <div class="cloth-emblem" aria-hidden="true">{props.emblem}</div>
              {justDealt && <Dealing key={view.round} to={others} />}
              <Centre
                scene={scene}
                cards={props.laid}
                caption={props.caption}
                heldAt={(seat, card) => seat === near ? held.get(card) : undefined}
              />
            </div>
          </div>
        </div>
        <div class="desk" role="group" aria-label={t("board-desk")} tabIndex={-1}>
          <div>
            {live?.notices}
            {props.desk}
            {prompt && <p class="prompt">{prompt}</p>}
          </div>
        </div>
      </div>
      {hasHand && (
        <HandOfCards
          cards={hand}
          poses={poses}
          width={card}
          marked={scene.marks}
          round={view.round}
          handling={playing ? handling : undefined}
          onThrow={onThrow}
        />
      )}
      <div class="dock">
        {inColumn ? corners : seatAt(near)}
        <div class="dock-actions">
          {!inColumn && live?.undo}
          {playing && props.actions}
          {live?.actions}
        </div>
      </div>
    </div>
  );
}
