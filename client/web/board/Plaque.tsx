import type { ComponentChildren } from "preact";
import { t } from "../words/catalogue.ts";
import type { Scene } from "./scene.ts";

interface Props {
  scene: Scene;
  look?: string;
  children: ComponentChildren;
}

/** Part of the status. In a match, tapping it opens the scores. */
export function Plaque({ scene, look = "", children }: Props) {
  const onClick = scene.live?.showScores;
  return onClick
    ? (
      <button type="button" class={`plaque ${look}`} title={t("table-scores")} onClick={onClick}>
        {children}
      </button>
    )
    : <div class={`plaque ${look}`}>{children}</div>;
}
