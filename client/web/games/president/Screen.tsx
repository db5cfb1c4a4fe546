/** The President table. A tap raises a set, and the button plays it. */

import type { Hand } from "../../protocol/screen.ts";
import type { LaidCard } from "../../board/Centre.tsx";
import type { HeldCard } from "../../board/HandOfCards.tsx";
import { useHold } from "../../board/motion.ts";
import { MoveButton } from "../../board/MoveButton.tsx";
import { myTurn, nearHand, type Scene } from "../../board/scene.ts";
import { useSelection } from "../../board/selection.ts";
import { Tableau } from "../../board/Tableau.tsx";
import { cardNames } from "../../board/cards/names.ts";
import { type CardId, cardOf, idsOf } from "../../board/cards/twins.ts";
import { Icon } from "../../ui/Icon.tsx";
import { counted } from "../../words/english.ts";
import { Exchanged, receivedIn } from "../Transfers.tsx";
import { afterCount, afterTap, joins, moveFor, setOf } from "./choosing.ts";
import { RevolutionBanner, seatFacts, Status } from "./Status.tsx";
import { dealtEach, pileOf, rankOf, ranks, sorted } from "./derived.ts";
import type { Play, PresidentView } from "./view.ts";
import { mustPass, pileTaken, playName, prompt, whyNot } from "./words.ts";

/** A larger set than this is fanned more tightly, to take no more room. */
const WIDEST_SET = 5;

/** The play to beat lies in front, and the two that it beat show behind it. */
function laidOut(pile: Play[], swept = false): LaidCard[] {
  return pile.slice(-3).flatMap((play, index, shown) => {
    const { seat, cards } = play;
    const depth = shown.length - 1 - index;
    const gap = Math.min(1, (WIDEST_SET - 1) / (cards.length - 1));
    return cards.map((card, position) => {
      const along = (position - (cards.length - 1) / 2) * gap;
      return {
        card,
        key: [play.pile, pile.indexOf(play), position, card].join(),
        seat,
        x: along * 0.36 + [0, -0.16, 0.14][depth],
        y: [shown.length > 1 ? 0.3 : 0, -0.3, -0.66][depth] + along ** 2 * 0.025,
        turn: along * 5 + [0, -7, 6][depth],
        scale: [1.12, 0.95, 0.88][depth],
        look: depth ? "beaten" : undefined,
        sweptTo: swept ? shown.at(-1)!.seat : undefined,
      };
    });
  });
}

function handOf(scene: Scene<PresidentView>, selected: CardId[], received: Hand): HeldCard[] {
  const { view } = scene;
  const own = idsOf(view.hand);
  return idsOf(sorted(view, nearHand(scene))).map((id) => {
    const index = own.indexOf(id);
    const rungs = view.strengths[index] + 1;
    const fresh = idsOf(received).includes(id);
    return {
      id,
      group: rankOf(id),
      selected: selected.includes(id),
      blocked: !!view.why_not[index],
      said: index < 0 ? undefined : `strength ${rungs}${fresh ? ", received" : ""}`,
      marks: index >= 0 && (
        <>
          <i class="ladder">
            <i style={{ height: `${rungs / ranks(view).length * 100}%` }} />
          </i>
          {joins(view, selected, id) && !view.why_not[index]
            ? <i class="joins">+</i>
            : fresh && <i class="received" />}
        </>
      ),
    };
  });
}

export function Screen({ scene }: { scene: Scene<PresidentView> }) {
  const { view, names, live } = scene;
  const controls = live?.controls;
  const [selected, select] = useSelection(scene);
  const [held, release] = useHold(!!live, view.round, view.pile - 1, view.top !== null);

  const finished = pileOf(view, view.pile - 1);
  const exchanging = view.phase === "exchange";
  const yetToPlay = !view.plays.some(({ seat }) => seat === view.seat);
  const leading = myTurn(view) && !exchanging && !view.top;
  const set = leading && selected.length ? setOf(view, selected[0]) : [];
  const count = `${set.filter((id) => selected.includes(id)).length} of ${set.length}`;
  const move = moveFor(view, selected);
  const lacksJoker = myTurn(view) && !move &&
    idsOf(view.hand).some((id) => joins(view, selected, id));
  const waiting = `Not yet: ${prompt(view, names)}.`;

  function onTap(id: CardId) {
    release();
    const code = view.why_not[idsOf(view.hand).indexOf(id)];
    if (code) controls!.refuse(whyNot(view, cardOf(id), code));
    else if (exchanging && !view.owes) controls!.refuse(waiting);
    else select(afterTap(view, selected, id));
  }

  const needed = exchanging ? view.owes : view.top?.cards.length;
  const choose = lacksJoker
    ? "Tap a joker to fill the set"
    : `Choose ${needed ? counted(needed, "card") : "what to lead"} first`;
  const actions = (
    <>
      {set.length > 1
        ? (
          <button
            type="button"
            class="button"
            aria-label={`Leading ${count}. Change the number`}
            onClick={() => select(afterCount(view, selected))}
          >
            {count}
          </button>
        )
        : !exchanging && (
          <MoveButton
            scene={scene}
            primary={mustPass(view) || controls?.advised?.move === "pass"}
            move={view.legal.includes("pass") && "pass"}
            otherwise={leading ? "You lead this pile, so you cannot pass." : waiting}
          >
            Pass
          </MoveButton>
        )}
      <MoveButton
        scene={scene}
        primary
        move={move}
        label={!selected.length
          ? undefined
          : exchanging
          ? `Give the ${cardNames(selected.map(cardOf))}`
          : `Play ${playName(selected)}`}
        otherwise={!myTurn(view)
          ? waiting
          : mustPass(view)
          ? "Nothing beats it, so pass."
          : `${choose}.`}
      >
        {exchanging ? "Give" : "Play"}
      </MoveButton>
    </>
  );

  return (
    <Tableau
      scene={scene}
      status={<Status scene={scene} />}
      seats={view.counts.map((_, seat) => seatFacts(view, seat))}
      dealt={dealtEach(view)}
      hand={handOf(scene, selected, yetToPlay ? receivedIn(view) : [])}
      sorted={(cards) => sorted(view, cards)}
      onTap={onTap}
      laid={[...laidOut(finished, !held), ...held ? [] : laidOut(pileOf(view, view.pile))]}
      emblem={<Icon name="crown" />}
      prompt={held ? pileTaken(view, finished, names) : lacksJoker ? choose : prompt(view, names)}
      tray={yetToPlay && <Exchanged view={view} names={names} brief={view.plays.length > 0} />}
      actions={actions}
    >
      {view.revolution && <div class="revolution-light" />}
      <RevolutionBanner key={view.round} view={view} />
    </Tableau>
  );
}
