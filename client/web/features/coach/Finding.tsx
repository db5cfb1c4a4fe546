/** One of a review's findings: in the list, and at its position in the replay. */

import type { Finding } from "../../protocol/screen.ts";
import { Reason, withCards } from "../../board/Advice.tsx";
import { cardsOf } from "../../board/cards/names.ts";
import { moveName, moveParams } from "../../board/reasons.ts";
import type { Marks } from "../../board/scene.ts";
import { Button } from "../../ui/Button.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { t, worded } from "../../words/catalogue.ts";
import { roundName } from "../../words/labels.ts";

function figuresOf({ odds, cost, margin }: Finding): string {
  const points = t("review-cost", { cost: +cost.toFixed(1), margin: +margin.toFixed(1) });
  return odds ? `${worded(odds)} ${points}` : points;
}

export function marksFor({ move, better }: Finding): Marks {
  return Object.fromEntries([
    ...cardsOf(move).map((card) => [card, "worse"]),
    ...cardsOf(better).map((card) => [card, "pointed"]),
  ]);
}

/** A tap anywhere picks it. It is no button itself, as large text makes it taller than a screen. */
export function FindingRow(
  { finding, onPick }: { finding: Finding; onPick: (it: Finding) => void },
) {
  const move = t("review-instead", { move: moveName(finding.better), ...moveParams(finding.move) });
  return (
    <div class="finding" onClick={() => onPick(finding)}>
      <div class="row">
        <small class="muted">{roundName(finding.game, finding.round)}</small>
        <button type="button" class="in-text">{t("review-show")}</button>
      </div>
      <p>
        <Reason move={move} of={finding} />
      </p>
    </div>
  );
}

interface Props {
  finding: Finding;
  onTryAgain: () => void;
  onList: () => void;
  onClose: () => void;
}

/** With large text it begins below the foot of the screen. */
const reveal = (section: HTMLElement | null) => section?.scrollIntoView({ block: "nearest" });

export function FindingHere({ finding, onTryAgain, onList, onClose }: Props) {
  const move = (label: string, mark: string, text: string) => (
    <p data-mark={mark}>
      <small>{label}</small>
      <b>{withCards(t("odds-move", moveParams(text)))}</b>
    </p>
  );
  return (
    <section ref={reveal} class="finding-here" aria-label={t("review-finding")}>
      <header>
        {move(t("review-played"), "worse", finding.move)}
        {move(t("review-better"), "pointed", finding.better)}
        <IconButton icon="close" label={t("review-close")} onClick={onClose} />
      </header>
      <p role="status">
        <Reason move={moveName(finding.better)} of={finding} figures={figuresOf(finding)} />
      </p>
      <div class="button-row">
        <Button onClick={onList}>{t("review-all")}</Button>
        <Button look="primary" onClick={onTryAgain}>{t("common-retry")}</Button>
      </div>
    </section>
  );
}
