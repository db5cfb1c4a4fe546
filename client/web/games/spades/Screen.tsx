/** The Spades table. One tap raises a card, and a second tap or the button plays it. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Card, Hand } from "../../protocol/screen.ts";
import type { LaidCard } from "../../board/Centre.tsx";
import type { HeldCard } from "../../board/HandOfCards.tsx";
import { useHold } from "../../board/motion.ts";
import { MoveButton } from "../../board/MoveButton.tsx";
import { myTurn, nearHand, type Scene } from "../../board/scene.ts";
import { useSelection } from "../../board/selection.ts";
import { Tableau } from "../../board/Tableau.tsx";
import { Promoted, Suit } from "../../board/cards/CardFace.tsx";
import { cardName } from "../../board/cards/names.ts";
import { t } from "../../words/catalogue.ts";
import { Exchanged, receivedIn } from "../Transfers.tsx";
import { Bidding } from "./Bidding.tsx";
import { Labels, seatFacts, Sides } from "./Status.tsx";
import {
  type AnyTrick,
  bidsItself,
  playsOf,
  promoted,
  seatsAt,
  seatsFrom,
  suitOf,
  trickInPlay,
  tricksLeft,
} from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { bidIn, prompt, whyNot } from "./words.ts";

/** Red and black take turns, with the trumps last unless that would put two reds side by side. */
function suitOrder(held: string[]): string {
  const has = (suits: string) => [...suits].every((suit) => held.includes(suit));
  return has("DH") && !has("C") ? "DSH" : has("H") ? "DCHS" : "CDS";
}

/**
 * By the number of seats, where each one's card lies, from the bottom going left. They are stacked
 * to leave every index in sight.
 */
const SPOTS: Record<number, Omit<LaidCard, "card" | "seat">[]> = {
  3: [
    { x: 0.02, y: 0.6, turn: 2, layer: 2 },
    { x: -0.56, y: -0.36, turn: -6, layer: 0 },
    { x: 0.56, y: -0.36, turn: 6, layer: 1 },
  ],
  4: [
    { x: 0.02, y: 0.64, turn: 2, layer: 2 },
    { x: -0.66, y: 0.02, turn: -6, layer: 0 },
    { x: -0.02, y: -0.64, turn: -2, layer: 1 },
    { x: 0.66, y: 0.02, turn: 6, layer: 3 },
  ],
};

function sorted(view: SpadesView, cards: Hand): Hand {
  const order = suitOrder(cards.map((card) => suitOf(view, card)));
  const suit = (card: Card) => order.indexOf(suitOf(view, card));
  const top = (card: Card) => promoted(view).indexOf(card);
  return [...cards].sort((a, b) => suit(a) - suit(b) || top(a) - top(b));
}

function laidOut(view: SpadesView, trick: AnyTrick, swept = false): LaidCard[] {
  const seats = seatsFrom(view, view.seat ?? 0);
  return playsOf(view, trick).map(({ seat, card }) => ({
    card,
    seat,
    ...SPOTS[seats.length][seats.indexOf(seat)],
    look: seat === trick.winner ? "winning" : undefined,
    sweptTo: swept ? trick.winner : undefined,
  }));
}

function handOf(scene: Scene<SpadesView>, selected: Hand, received: Hand): HeldCard[] {
  const { view } = scene;
  const cards = sorted(view, nearHand(scene));
  if (!cards.length && view.seat !== null) {
    return Array(view.counts[view.seat]).fill({ id: null, group: "" });
  }
  return cards.map((card) => {
    const fresh = received.includes(card);
    return {
      id: card,
      group: suitOf(view, card),
      selected: selected.includes(card),
      blocked: !!view.why_not[view.hand.indexOf(card)],
      said: [promoted(view).includes(card) && t("spades-top-spade"), fresh && t("board-received")],
      marks: fresh && <i class="received" />,
    };
  });
}

function useBid({ view, live }: Scene<SpadesView>) {
  const [bid, setBid] = useState<string>();
  const advised = live?.controls?.advised;
  useLayoutEffect(() => setBid(undefined), [view.round]);
  useLayoutEffect(() => {
    if (advised) setBid(advised.move);
  }, [advised]);
  const bids = view.legal.filter((move) => move !== "look");
  // Where the table's style leaves one bid, it is chosen already. A blind nil never is.
  const only = bids.length === 1 && !view.legal.includes("look") ? bids[0] : undefined;
  return [bids.find((move) => move === bid) ?? only, setBid] as const;
}

/** One button throughout, so that it keeps a keyboard's focus from the bid to the last trick. */
function buttonFor(view: SpadesView, selected: Hand, bid: string | undefined) {
  if (view.phase === "exchange") {
    const cards = selected.map(cardName);
    return {
      move: view.owes > 0 && selected.length === view.owes && `give ${selected.join(" ")}`,
      label: cards.length ? t("spades-pass-these", { cards }) : undefined,
      children: t("spades-pass"),
      first: t("board-choose-cards", { cards: view.owes }),
    };
  }
  if (view.phase === "bidding") {
    const first = t("spades-choose-bid");
    if (bid) return { move: bid, children: t("spades-bid", bidIn(bid)), first };
    if (view.legal.includes("look")) return { move: "look", children: t("spades-look"), first };
    return { move: undefined, children: t("spades-bid-button"), first };
  }
  const [card] = selected;
  return {
    move: myTurn(view) && !!card && `play ${card}`,
    label: card && t("spades-play-this", { rank: card[0], suit: card[1] }),
    children: t("board-play"),
    first: t("board-choose-cards", { cards: 1 }),
  };
}

export function Screen({ scene }: { scene: Scene<SpadesView> }) {
  const { view, names, live } = scene;
  const controls = live?.controls;
  const [selected, select] = useSelection(scene);
  const [bid, setBid] = useBid(scene);
  const [held, release] = useHold(!!live, view.round, view.tricks.length, view.trick.length > 0);
  const last = view.tricks.at(-1);
  const bidding = view.phase === "bidding";
  const waiting = t("board-not-yet", { prompt: prompt(view, names) });
  const yetToPlay = !last &&
    !playsOf(view, trickInPlay(view)).some(({ seat }) => seat === view.seat);

  function chooseToPass(card: Card) {
    if (!view.owes) controls!.refuse(waiting);
    else if (selected.includes(card)) select(selected.filter((other) => other !== card));
    else select([...selected, card].slice(-view.owes));
  }

  function onTap(card: Card) {
    release();
    const code = view.why_not[view.hand.indexOf(card)];
    if (bidding) controls!.refuse(t("spades-bid-first"));
    else if (view.phase === "exchange") chooseToPass(card);
    else if (code) controls!.refuse(whyNot(view, card, code));
    else if (card !== selected[0]) select([card]);
    else if (myTurn(view)) controls!.send(`play ${card}`);
    else {
      select([]);
      controls!.refuse(waiting);
    }
  }

  const { first, ...button } = buttonFor(view, selected, bid);
  const choosing = bidding && controls && view.bids[view.seat!] === null;
  const beforePlay = bidsItself(view)
    ? <p class="slip">{t("spades-no-bids")}</p>
    : <Exchanged view={view} names={names} brief={view.phase === "play"} />;

  return (
    <Promoted.Provider value={promoted(view)}>
      <Tableau
        scene={scene}
        status={<Sides scene={scene} />}
        labels={<Labels view={view} />}
        seats={seatsAt(view).map((seat) => seatFacts(view, seat))}
        dealt={view.tricks.length + tricksLeft(view)}
        hand={handOf(scene, selected, yetToPlay ? receivedIn(view) : [])}
        sorted={(cards) => sorted(view, cards)}
        onTap={onTap}
        laid={[
          ...last ? laidOut(view, last, !held) : [],
          ...held ? [] : laidOut(view, trickInPlay(view)),
        ]}
        emblem={<Suit suit="S" />}
        prompt={held && last ? t("told-taken", names.who(last.winner)) : prompt(view, names)}
        desk={choosing
          ? (
            <Bidding
              scene={scene}
              chosen={bid}
              onChoose={(move) => setBid(move === bid ? undefined : move)}
            />
          )
          : yetToPlay && beforePlay}
        actions={
          <MoveButton
            scene={scene}
            primary
            otherwise={myTurn(view) ? first : waiting}
            {...button}
          />
        }
      />
    </Promoted.Provider>
  );
}
