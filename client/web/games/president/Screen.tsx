/** The President table. A tap raises a set, and the button plays it. */

import type { Card, Hand } from "../../protocol/screen.ts";
import type { LaidCard } from "../../table/board/Centre.tsx";
import type { HeldCard } from "../../table/board/HandOfCards.tsx";
import { useHold } from "../../table/board/motion.ts";
import { MoveButton } from "../../table/board/MoveButton.tsx";
import { myTurn, nearHand, type Scene } from "../../table/board/scene.ts";
import { useSelection } from "../../table/board/selection.ts";
import { Tableau } from "../../table/board/Tableau.tsx";
import { cardNames } from "../../table/cards/names.ts";
import { Icon } from "../../ui/Icon.tsx";
import { counted } from "../../words.ts";
import { afterTap, moveFor, sameRank } from "./choosing.ts";
import { Swap, Transfers } from "./sheets.tsx";
import { RevolutionBanner, seatFacts, Status } from "./Status.tsx";
import { pileOf, ranks, sorted } from "./derived.ts";
import type { Play, PresidentView } from "./view.ts";
import { mustPass, prompt, setName, whyNot } from "./words.ts";

/** The play to beat lies in front, and the two that it beat show behind it. */
function laidOut(pile: Play[], swept = false): LaidCard[] {
  return pile.slice(-3).flatMap(({ seat, cards }, index, shown) => {
    const depth = shown.length - 1 - index;
    return cards.map((card, position) => {
      const along = position - (cards.length - 1) / 2;
      return {
        card,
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

function handOf(scene: Scene<PresidentView>, selected: Hand, received: Hand): HeldCard[] {
  const { view } = scene;
  return sorted(view, nearHand(scene)).map((card) => {
    const index = view.hand.indexOf(card);
    const rungs = view.strengths[index] + 1;
    const fresh = received.includes(card);
    return {
      card,
      group: card[0],
      selected: selected.includes(card),
      blocked: !!view.why_not[index],
      said: index < 0 ? undefined : `strength ${rungs}${fresh ? ", received" : ""}`,
      marks: index >= 0 && (
        <>
          <i class="ladder">
            <i style={{ height: `${rungs / ranks(view).length * 100}%` }} />
          </i>
          {fresh && <i class="received" />}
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
  const received = yetToPlay
    ? view.transfers.flatMap(({ to, cards }) => to === view.seat ? cards : [])
    : [];
  const leading = myTurn(view) && !exchanging && !view.top;
  const set = leading && selected.length ? sameRank(view, selected[0]) : [];
  const waiting = `Not yet: ${prompt(view, names)}.`;

  function onTap(card: Card) {
    release();
    const code = view.why_not[view.hand.indexOf(card)];
    if (code) controls!.refuse(whyNot(view, card, code));
    else if (exchanging && !view.owes) controls!.refuse(waiting);
    else select(afterTap(view, selected, card));
  }

  const needed = exchanging ? view.owes : view.top?.cards.length;
  const choose = `Choose ${needed ? counted(needed, "card") : "what to lead"} first.`;
  const actions = (
    <>
      {set.length > 1
        ? (
          <button
            type="button"
            class="button"
            aria-label={`Leading ${selected.length} of ${set.length}. Change the number`}
            onClick={() => select(set.slice(0, selected.length - 1 || set.length))}
          >
            {selected.length} of {set.length}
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
        move={moveFor(view, selected)}
        label={!selected.length
          ? undefined
          : exchanging
          ? `Give the ${cardNames(selected)}`
          : `Play ${setName(selected)}`}
        otherwise={!myTurn(view) ? waiting : mustPass(view) ? "Nothing beats it, so pass." : choose}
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
      hand={handOf(scene, selected, received)}
      sorted={(cards) => sorted(view, cards)}
      onTap={onTap}
      laid={[...laidOut(finished, !held), ...held ? [] : laidOut(pileOf(view, view.pile))]}
      emblem={<Icon name="crown" />}
      prompt={held ? `${names.does(finished.at(-1)!.seat, "take")} the pile` : prompt(view, names)}
      tray={view.plays.length
        ? received.length > 0 && <Swap view={view} received={received} />
        : view.transfers.length > 0 && (
          <div class="panel">
            <Transfers view={view} names={names} />
          </div>
        )}
      actions={actions}
    >
      {view.revolution && <div class="revolution-light" />}
      <RevolutionBanner key={view.round} view={view} />
    </Tableau>
  );
}
