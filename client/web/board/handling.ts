/**
 * Choosing cards and playing them: by taps, by a throw, or ahead of one's turn.
 *
 * A game says what a tap raises and which move some cards make. The rest is the same for all.
 */

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { settings } from "../ui/settings.ts";
import { REACTION_MS } from "../ui/taps.ts";
import { t } from "../words/catalogue.ts";
import { cardsOf } from "./cards/names.ts";
import { type CardId, idsOf } from "./cards/twins.ts";
import { myTurn, type Scene } from "./scene.ts";

export interface Choosing {
  /** Why this card cannot be chosen just now. */
  whyNot(id: CardId): string | undefined;
  afterTap(raised: CardId[], id: CardId): CardId[];
  /** The legal move that these make. */
  moveFor(ids: CardId[]): string | undefined;
  whyNoMove(ids: CardId[]): string;
  /** Whether a tap on a raised card plays it, and does not put it back. */
  secondTapPlays?: boolean;
  /** Whether a first tap that raises these leaves nothing to decide. */
  isPlain(ids: CardId[]): boolean;
}

export interface Handling {
  raised: CardId[];
  /** They are to be played when the turn comes. */
  early: boolean;
  raise(ids: CardId[]): void;
  tap(id: CardId): void;
  /** The cards that go along when this one is dragged. */
  carry(id: CardId): CardId[];
  /** Now, or when the turn comes. */
  play(ids: CardId[]): void;
}

/** `hold` says whether the last trick or pile is still on show, and ends that. */
export function useHandling(
  { view, live }: Scene,
  game: Choosing,
  [held, release]: [boolean, () => void],
): Handling {
  const controls = live?.controls;
  // All drop when cards leave the hand or come back, or a played card's twin would be raised.
  const occasion = `${view.round} ${view.hand.length} ${live?.takeBacks}`;
  const [chosen, choose] = useState({ occasion, ids: [] as CardId[], early: false });
  const raise = (ids: CardId[], early = false) => choose({ occasion, ids, early });
  const ids = chosen.occasion === occasion ? chosen.ids : [];
  const early = chosen.early && ids.length > 0;
  // Raised cards outlast other people's moves, for as long as they may be played.
  const raised = idsOf(view.hand).filter((id, index) => ids.includes(id) && !view.why_not[index]);

  // A card that has dropped back must not rise again by itself when the turn has passed.
  useLayoutEffect(() => {
    if (!early && raised.length < chosen.ids.length) raise(raised);
  }, [view]);
  useLayoutEffect(() => {
    if (controls?.advised) raise(idsOf(cardsOf(controls.advised.move)));
  }, [controls?.advised]);

  const isDue = early && myTurn(view) && !held && controls?.ready;
  useEffect(() => {
    if (!isDue) return;
    const move = raised.length === ids.length && game.moveFor(raised);
    raise([]);
    if (move) controls.send(move);
    else controls.refuse(ids.map(game.whyNot).find(Boolean) ?? t("board-early-lapsed"));
  }, [isDue]);

  const playedAt = useRef(-Infinity);
  function play(cards: CardId[]) {
    playedAt.current = performance.now();
    release();
    const move = game.moveFor(cards);
    if (move) return controls!.send(move);
    const canWait = view.phase === "play" && !myTurn(view) && cards.length > 0;
    raise(cards, canWait);
    if (!canWait) controls!.refuse(game.whyNoMove(cards));
  }

  function isRefused(id: CardId): boolean {
    release();
    const why = game.whyNot(id);
    if (why) controls!.refuse(why);
    return !!why;
  }

  function tap(id: CardId) {
    // Where one tap plays, the second half of a double tap would play the card that slid under it.
    const isEcho = settings().oneTap && performance.now() - playedAt.current < REACTION_MS;
    if (isEcho || isRefused(id)) return;
    const [wasRaised, next] = [raised.includes(id), game.afterTap(raised, id)];
    if (view.phase !== "play") raise(next);
    else if (wasRaised && early) raise([]);
    else if (wasRaised && game.secondTapPlays) play(raised);
    else if (!wasRaised && settings().oneTap && game.isPlain(next)) play(next);
    else raise(next);
  }

  const carry = (id: CardId) =>
    isRefused(id) ? [] : raised.includes(id) ? raised : game.afterTap(raised, id);

  return { raised, early: early && raised.length > 0, raise, tap, carry, play };
}
