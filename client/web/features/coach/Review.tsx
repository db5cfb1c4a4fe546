/** Master's second look at one seat's decisions. */

import { onlineLink } from "../../net/connection.ts";
import { useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { Replay } from "../../protocol/replies.ts";
import type { Finding } from "../../protocol/screen.ts";
import { requestAbout } from "../../ui/upload.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { t, worded } from "../../words/catalogue.ts";
import { sitterName } from "../../words/names.ts";
import { FindingRow } from "./Finding.tsx";

interface Props {
  replay: Replay;
  seat: number;
  onPick: (finding: Finding) => void;
}

export function Review({ replay: { match, players }, seat, onPick }: Props) {
  const { review } = useStore().screen!;
  const ours = review?.match === match && review.seat === seat ? review : null;
  const { value: asked, error } = useAnswer(async () => {
    if (match === null || !ours || ours.failed) await requestAbout("get_review", { match, seat });
    return true;
  }, [match, seat, onlineLink()]);
  if (!ours || !asked || ours.failed) {
    return <Waiting error={error ?? (ours?.failed ? worded(ours.failed) : undefined)} />;
  }

  const { done, total, findings } = ours;
  const name = sitterName(players[seat]);
  return (
    <>
      <p class="muted" role="status">
        {done < total
          ? t("review-working", { name })
          : t("review-found", { name, total, found: findings.length })}
      </p>
      {done < total && <progress value={done} max={total} aria-label={t("review-progress")} />}
      {done === 0 && total > 0 && <p class="muted">{t("review-slow")}</p>}
      {findings.map((each) => (
        <FindingRow key={`${each.round} ${each.step}`} finding={each} onPick={onPick} />
      ))}
    </>
  );
}
