/** Once no person holds cards, the bots finish the round far faster than anyone could follow. */

import { useRef } from "preact/hooks";
import { HOLD_MS, useMoment } from "../../board/motion.ts";
import type { Scene } from "../../board/scene.ts";
import type { PresidentView } from "./view.ts";

/** Long enough for the score to have come up over the table. */
const KEPT_MS = HOLD_MS + 600;

export const peopleAreOut = ({ view, players, live }: Scene<PresidentView>) =>
  !!live && players.some(({ bot }) => !bot) &&
  players.every(({ bot }, seat) => bot || !view.counts[seat]);

/** The scene, but that the play with which the last person went out stays on show for a moment. */
export function useLastPlayKept(scene: Scene<PresidentView>): Scene<PresidentView> {
  const [{ view, timeScale = 1 }, areOut] = [scene, peopleAreOut(scene)];
  const [justNow] = useMoment(areOut, KEPT_MS * timeScale);
  const kept = useRef<PresidentView | null>(null);
  if (!areOut || !justNow) kept.current = null;
  else if (view.plays.length <= (kept.current ?? view).plays.length) kept.current = view;
  return { ...scene, view: kept.current ?? view };
}
