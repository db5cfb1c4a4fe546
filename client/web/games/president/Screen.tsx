/** The President table. A tap raises a set, and the button plays it. */

import type { Hand } from "../../protocol/screen.ts";
import type { LaidCard } from "../../board/Centre.tsx";
import type { HeldCard } from "../../board/HandOfCards.tsx";
import { useHold, useMoment } from "../../board/motion.ts";
import { MoveButton } from "../../board/MoveButton.tsx";
import { myTurn, nearHand, type Scene } from "../../board/scene.ts";
import { useSelection } from "../../board/selection.ts";
import { Tableau } from "../../board/Tableau.tsx";
import { cardName } from "../../board/cards/names.ts";
import { type CardId, cardOf, idsOf } from "../../board/cards/twins.ts";
import { Button } from "../../ui/Button.tsx";
import { Icon } from "../../ui/Icon.tsx";
import { t } from "../../words/catalogue.ts";
import { Exchanged, receivedIn } from "../Transfers.tsx";
import { afterCount, afterTap, joins, moveFor, setOf } from "./choosing.ts";
import { seatFacts, Status } from "./Status.tsx";
import { dealtEach, pileOf, rankOf, ranks, sorted } from "./derived.ts";
import type { Play, PresidentView } from "./view.ts";
import { mustPass, pileTaken, playName, prompt, whyNot } from "./words.ts";

/** A larger set than this is fanned more tightly, to take no more room. */
const WIDEST_SET = 4.2;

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
        x: along * 0.42 + [0, -0.16, 0.14][depth],
        y: [shown.length > 1 ? 0.3 : 0, -0.36, -0.7][depth] + along ** 2 * 0.025,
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
      said: [
        index >= 0 && t("president-strength", { strength: rungs }),
        fresh && t("board-received"),
      ],
      marks: index >= 0 && (
        <>
          <i class="ladder">
            <i style={{ height: `${rungs / ranks(view).length * 100}%` }} />
          </i>
          {joins(view, selected, id) && !view.why_not[index]
            ? (
              <i class="joins">
                <Icon name="plus" />
              </i>
            )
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
  const onTop = (held ? finished : pileOf(view, view.pile)).at(-1);
  const [flipped] = useMoment(view.revolution, 3000);
  const exchanging = view.phase === "exchange";
  const yetToPlay = !view.plays.some(({ seat }) => seat === view.seat);
  const leading = myTurn(view) && !exchanging && !view.top;
  const set = leading && selected.length ? setOf(view, selected[0]) : [];
  const count = { count: set.filter((id) => selected.includes(id)).length, most: set.length };
  const move = moveFor(view, selected);
  const lacksJoker = myTurn(view) && !move &&
    idsOf(view.hand).some((id) => joins(view, selected, id));
  const waiting = t("board-not-yet", { prompt: prompt(view, names) });

  function onTap(id: CardId) {
    release();
    const code = view.why_not[idsOf(view.hand).indexOf(id)];
    if (code) controls!.refuse(whyNot(view, cardOf(id), code));
    else if (exchanging && !view.owes) controls!.refuse(waiting);
    else select(afterTap(view, selected, id));
  }

  const needed = exchanging ? view.owes : view.top?.cards.length;
  function whyNoMove(): string {
    if (!myTurn(view)) return waiting;
    if (mustPass(view)) return t("president-must-pass");
    if (lacksJoker) return t("board-sentence", { words: t("president-add-joker") });
    return needed ? t("board-choose-cards", { cards: needed }) : t("president-choose-lead");
  }

  const actions = (
    <>
      {set.length > 1
        ? (
          <Button
            aria-label={t("president-count-help", count)}
            onClick={() => select(afterCount(view, selected))}
          >
            {t("president-count", count)}
          </Button>
        )
        : !exchanging && (
          <MoveButton
            scene={scene}
            primary={mustPass(view) || controls?.advised?.move === "pass"}
            move={view.legal.includes("pass") && "pass"}
            otherwise={leading ? t("president-must-lead") : waiting}
          >
            {t("president-pass")}
          </MoveButton>
        )}
      <MoveButton
        scene={scene}
        primary
        move={move}
        label={!selected.length
          ? undefined
          : exchanging
          ? t("president-give-these", { cards: selected.map(cardName) })
          : t("president-play-these", { set: playName(selected) })}
        otherwise={whyNoMove()}
      >
        {t(exchanging ? "president-give" : "board-play")}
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
      caption={onTop ? names.of(onTop.seat) : ""}
      prompt={held
        ? pileTaken(view, finished, names)
        : lacksJoker
        ? t("president-add-joker")
        : prompt(view, names)}
      desk={flipped && live && view.plays.length > 0
        ? <p class="slip revolution">{t("president-flipped", { revolution: view.revolution })}</p>
        : yetToPlay && <Exchanged view={view} names={names} brief={view.plays.length > 0} />}
      actions={actions}
    />
  );
}
