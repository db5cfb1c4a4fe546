/** The Spades table. One tap raises a card, and a second tap or the button plays it. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Card, Hand } from "../../protocol/screen.ts";
import type { LaidCard } from "../../table/board/Centre.tsx";
import type { HeldCard } from "../../table/board/HandOfCards.tsx";
import { useHold } from "../../table/board/motion.ts";
import { MoveButton } from "../../table/board/MoveButton.tsx";
import { myTurn, nearHand, type Scene } from "../../table/board/scene.ts";
import { useSelection } from "../../table/board/selection.ts";
import { Tableau } from "../../table/board/Tableau.tsx";
import { Suit } from "../../table/cards/CardFace.tsx";
import { cardName } from "../../table/cards/names.ts";
import { capital } from "../../words.ts";
import { Bidding } from "./Bidding.tsx";
import { Marks, seatFacts, Sides } from "./Status.tsx";
import { type AnyTrick, playsOf, SEATS, trickInPlay } from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { prompt, whyNot } from "./words.ts";

/** Red and black by turns, with the trumps last. */
const SUIT_ORDER = "DCHS";
/** Where each seat's card lies, from the bottom going left, stacked to leave every index in sight. */
const SPOTS = [
  { x: 0.02, y: 0.64, turn: 2, layer: 3 },
  { x: -0.66, y: 0.02, turn: -6, layer: 0 },
  { x: -0.02, y: -0.64, turn: -2, layer: 1 },
  { x: 0.66, y: 0.02, turn: 6, layer: 2 },
];

const sorted = (cards: Hand) =>
  [...cards].sort((a, b) => SUIT_ORDER.indexOf(a[1]) - SUIT_ORDER.indexOf(b[1]));

function laidOut(view: SpadesView, trick: AnyTrick, swept = false): LaidCard[] {
  return playsOf(trick).map(({ seat, card }) => ({
    card,
    seat,
    ...SPOTS[(seat - (view.seat ?? 0) + 4) % 4],
    look: seat === trick.winner ? "winning" : undefined,
    sweptTo: swept ? trick.winner : undefined,
  }));
}

function handOf(scene: Scene<SpadesView>, selected?: Card): HeldCard[] {
  const { view } = scene;
  const cards = sorted(nearHand(scene));
  if (!cards.length && view.seat !== null) {
    return Array(view.counts[view.seat]).fill({ card: null, group: "" });
  }
  return cards.map((card) => ({
    card,
    group: card[1],
    selected: card === selected,
    blocked: !!view.why_not[view.hand.indexOf(card)],
  }));
}

function useBid({ view, live }: Scene<SpadesView>) {
  const [bid, setBid] = useState<string>();
  const advised = live?.controls?.advised;
  useLayoutEffect(() => setBid(undefined), [view.round]);
  useLayoutEffect(() => {
    if (advised) setBid(advised.move);
  }, [advised]);
  return [view.legal.find((move) => move === bid && move !== "look"), setBid] as const;
}

export function Screen({ scene }: { scene: Scene<SpadesView> }) {
  const { view, names, live } = scene;
  const controls = live?.controls;
  const [[selected], select] = useSelection(scene);
  const [bid, setBid] = useBid(scene);
  const [held, release] = useHold(!!live, view.round, view.tricks.length, view.trick.length > 0);
  const last = view.tricks.at(-1);
  const bidding = view.phase === "bidding";
  const waiting = `Not yet: ${prompt(view, names)}.`;

  function onTap(card: Card) {
    release();
    const code = view.why_not[view.hand.indexOf(card)];
    if (bidding) controls!.refuse("Cards are played once everyone has bid.");
    else if (code) controls!.refuse(whyNot(view, code));
    else if (card !== selected) select([card]);
    else if (myTurn(view)) controls!.send(`play ${card}`);
    else {
      select([]);
      controls!.refuse(waiting);
    }
  }

  // One button throughout, so that it keeps a keyboard's focus from the bid to the last trick.
  const button = !bidding
    ? {
      move: myTurn(view) && !!selected && `play ${selected}`,
      label: selected && `Play the ${cardName(selected)}`,
      children: "Play",
    }
    : bid
    ? { move: bid, children: capital(bid.endsWith("nil") ? `bid ${bid}` : bid) }
    : view.legal.includes("look")
    ? { move: "look", children: "Look at my cards" }
    : { move: undefined, children: "Bid" };
  const choosing = bidding && controls && view.bids[view.seat!] === null;

  return (
    <Tableau
      scene={scene}
      status={<Sides scene={scene} />}
      seats={SEATS.map((seat) => seatFacts(view, seat))}
      hand={handOf(scene, selected)}
      sorted={sorted}
      onTap={onTap}
      laid={[
        ...last ? laidOut(view, last, !held) : [],
        ...held ? [] : laidOut(view, trickInPlay(view)),
      ]}
      emblem={<Suit suit="S" />}
      prompt={held && last
        ? `${names.does(last.winner, "take")} the trick`
        : choosing && myTurn(view)
        ? ""
        : prompt(view, names)}
      tray={choosing && (
        <Bidding
          scene={scene}
          chosen={bid}
          onChoose={(move) => setBid(move === bid ? undefined : move)}
        />
      )}
      tallTray={choosing && !!(controls.coach ?? controls.advised)}
      actions={
        <MoveButton
          scene={scene}
          primary
          otherwise={myTurn(view) ? `Choose a ${bidding ? "bid" : "card"} first.` : waiting}
          {...button}
        />
      }
    >
      <Marks view={view} />
    </Tableau>
  );
}
