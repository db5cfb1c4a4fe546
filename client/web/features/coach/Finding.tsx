/** One of a review's findings: in the list, and at its position in the replay. */

import type { Finding } from "../../protocol/screen.ts";
import { Reason, reasonIn } from "../../board/Advice.tsx";
import type { Marks } from "../../board/scene.ts";
import { cardsOf } from "../../board/cards/names.ts";
import { CardText } from "../../board/cards/CardFace.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { capital } from "../../words/english.ts";

const idea = ({ why }: Finding) => capital(reasonIn(why));

function figuresOf({ figures, cost, margin }: Finding): string {
  const spread = margin.toFixed(1);
  return `${figures} It cost ${cost.toFixed(1)}${Number(spread) ? ` ± ${spread}` : ""} points.`;
}

export function marksFor({ move, better }: Finding): Marks {
  return Object.fromEntries([
    ...cardsOf(move).map((card) => [card, "worse"]),
    ...cardsOf(better).map((card) => [card, "pointed"]),
  ]);
}

export function FindingRow(props: { finding: Finding; roundWord: string; onPick: () => void }) {
  const { finding } = props;
  return (
    <button type="button" class="finding" onClick={props.onPick}>
      <small>{capital(props.roundWord)} {finding.round}</small>
      <span>
        <b>
          <CardText text={capital(finding.better)} />
        </b>, not <CardText text={finding.move.replace(/^(play|give) /, "")} />
      </span>
      <span>{idea(finding)}</span>
    </button>
  );
}

interface Props {
  finding: Finding;
  onTryAgain: () => void;
  onList: () => void;
  onClose: () => void;
}

export function FindingHere({ finding, onTryAgain, onList, onClose }: Props) {
  const move = (label: string, mark: string, text: string) => (
    <p data-mark={mark}>
      <small>{label}</small>
      <b>
        <CardText text={capital(text.replace(/^play /, ""))} />
      </b>
    </p>
  );
  return (
    <section class="finding-here" aria-label="The finding">
      <header>
        {move("Played", "worse", finding.move)}
        {move("Better", "pointed", finding.better)}
        <IconButton icon="close" label="Back to the replay" onClick={onClose} />
      </header>
      <p role="status">
        <Reason why={idea(finding)} figures={figuresOf(finding)} />
      </p>
      <div class="button-row">
        <button type="button" class="button" onClick={onList}>All findings</button>
        <button type="button" class="button primary" onClick={onTryAgain}>Try again</button>
      </div>
    </section>
  );
}
