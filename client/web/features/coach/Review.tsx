/** Master's second look at one seat's decisions. */

import { onlineLink } from "../../net/connection.ts";
import { request, useAnswer } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { Replay } from "../../protocol/replies.ts";
import type { Finding } from "../../protocol/screen.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameInfo } from "../../net/offered.ts";
import { counted } from "../../words/english.ts";
import { FindingRow } from "./Finding.tsx";
import { haveUploaded } from "../../ui/upload.ts";

interface Props {
  replay: Replay;
  seat: number;
  onPick: (finding: Finding) => void;
}

export function Review({ replay: { match, game, players }, seat, onPick }: Props) {
  const { review } = useStore().screen!;
  const ours = review?.match === match && review.seat === seat ? review : null;
  const { value: asked, error } = useAnswer(async () => {
    if (match === null) await haveUploaded();
    if (match === null || !ours || ours.failed) await request("get_review", { match, seat });
    return true;
  }, [match, seat, onlineLink()]);
  if (!ours || !asked || ours.failed) return <Waiting error={error ?? ours?.failed ?? undefined} />;

  const { done, total, findings } = ours;
  const name = <bdi>{players[seat].name}</bdi>;
  return (
    <>
      <p class="muted" role="status">
        {done < total
          ? <>Master is going over {name}'s decisions, seeing only what that seat saw…</>
          : findings.length
          ? (
            <>
              Of {name}'s {counted(total, "decision")}, Master finds that{" "}
              {findings.length > 1 ? "these" : "this"} cost most.
            </>
          )
          : <>Master finds no clear mistake in {name}'s {counted(total, "decision")}.</>}
      </p>
      {done < total && <progress value={done} max={total} aria-label="Decisions reviewed" />}
      {done === 0 && total > 0 && (
        <p class="muted">
          Master can take a minute to get ready the first time, or may be busy with another review.
        </p>
      )}
      {findings.map((finding) => (
        <FindingRow
          key={`${finding.round} ${finding.step}`}
          finding={finding}
          roundWord={gameInfo(game).round_word}
          onPick={() => onPick(finding)}
        />
      ))}
    </>
  );
}
