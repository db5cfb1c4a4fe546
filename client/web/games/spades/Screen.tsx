/** The Spades table. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Card } from "../../protocol/screen.ts";
import type { LaidCard } from "../../board/Centre.tsx";
import { type Handling, useHandling } from "../../board/handling.ts";
import { useHold } from "../../board/motion.ts";
import { MoveButton } from "../../board/MoveButton.tsx";
import type { Scene } from "../../board/scene.ts";
import { Tableau } from "../../board/Tableau.tsx";
import { Promoted, Suit } from "../../board/cards/CardFace.tsx";
import { cardName } from "../../board/cards/names.ts";
import { t } from "../../words/catalogue.ts";
import { Exchanged, receivedIn } from "../Transfers.tsx";
import { Bidding } from "./Bidding.tsx";
import { choosingFor, whyNoMove } from "./choosing.ts";
import { Labels, seatFacts, Sides } from "./Status.tsx";
import {
  type AnyTrick,
  bidsItself,
  playsOf,
  promoted,
  rankingOf,
  seatsAt,
  seatsFrom,
  trickInPlay,
  tricksLeft,
} from "./derived.ts";
import type { SpadesView } from "./view.ts";
import { bidIn, prompt } from "./words.ts";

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
function buttonFor(scene: Scene<SpadesView>, { raised, play }: Handling, bid: string | undefined) {
  const { view, live } = scene;
  if (view.phase === "bidding") {
    const move = bid ?? (view.legal.includes("look") && "look");
    const { send, refuse } = live?.controls ?? {};
    return {
      able: !!move,
      onClick: () => move ? send!(move) : refuse!(whyNoMove(scene)),
      children: bid ? t("spades-bid", bidIn(bid)) : t(move ? "spades-look" : "spades-bid-button"),
    };
  }
  const cards = raised.map(cardName);
  const passing = view.phase === "exchange";
  return {
    able: raised.length > 0 && (!passing || raised.length === view.owes),
    onClick: () => play(raised),
    label: cards.length
      ? t(passing ? "spades-pass-these" : "spades-play-this", { cards })
      : undefined,
    children: t(passing ? "spades-pass" : "board-play"),
  };
}

export function Screen({ scene }: { scene: Scene<SpadesView> }) {
  const { view, names, live } = scene;
  const controls = live?.controls;
  const [bid, setBid] = useBid(scene);
  const hold = useHold(!!live, view.round, view.tricks.length, view.trick.length > 0);
  const handling = useHandling(scene, choosingFor(scene), hold);
  const [held, last] = [hold[0], view.tricks.at(-1)];
  const bidding = view.phase === "bidding";
  const yetToPlay = !last &&
    !playsOf(view, trickInPlay(view)).some(({ seat }) => seat === view.seat);

  function describe(card: Card) {
    const fresh = yetToPlay && receivedIn(view).includes(card);
    return {
      said: [promoted(view).includes(card) && t("spades-top-spade"), fresh && t("board-received")],
      marks: fresh && <i class="received" />,
    };
  }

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
        ranking={rankingOf(view)}
        describe={describe}
        handling={handling}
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
        actions={<MoveButton scene={scene} primary {...buttonFor(scene, handling, bid)} />}
      />
    </Promoted.Provider>
  );
}
