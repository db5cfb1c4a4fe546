/** Once no person holds cards, the bots finish the round far faster than anyone could follow. */

import { useMemo } from "preact/hooks";
import { LANDING_MS, useMoment } from "../../board/motion.ts";
import type { Scene } from "../../board/scene.ts";
import type { PresidentView } from "./view.ts";

/** The scene, but that the last person's last play stays on show for long enough to be seen. */
export function useLastPlayKept(scene: Scene<PresidentView>): Scene<PresidentView> {
  const { view, players, live, timeScale = 1 } = scene;
  const areOut = !!live && players.every(({ bot }, seat) => bot || !view.counts[seat]);
  const wentOut = useMemo(() => view, [areOut]);
  const [justNow] = useMoment(areOut, LANDING_MS * timeScale);
  return areOut && justNow ? { ...scene, view: wentOut } : scene;
}
