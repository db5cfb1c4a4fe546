/** A past match on the real table. A `match` of null is the record file that was opened. */

import { useState } from "preact/hooks";
import { download } from "../../net/download.ts";
import { attempt, request } from "../../ui/asking.ts";
import { useStore } from "../../net/store.ts";
import type { Finding } from "../../protocol/screen.ts";
import { Page, Title } from "../../ui/Page.tsx";
import { backTo, onDetour } from "../../ui/route.ts";
import { Waiting } from "../../ui/Waiting.tsx";
import { gameInfo } from "../../net/offered.ts";
import { Board } from "../../games/Board.tsx";
import { Icon, IconButton, type IconName } from "../../ui/Icon.tsx";
import { Confirm, Sheet } from "../../ui/Sheet.tsx";
import { FindingHere, marksFor } from "../coach/Finding.tsx";
import Par from "../coach/Par.tsx";
import { usePlayback } from "./playback.ts";
import { Review } from "../coach/Review.tsx";
import { ScoreChart } from "./ScoreChart.tsx";
import { Transport } from "./Transport.tsx";
import { haveUploaded } from "../../ui/upload.ts";

async function save(match: number) {
  download(`cardtable-match-${match}.json`, await request("get_record", { match }));
}

export function Replay(
  { match, from, reviewing }: {
    match: number | null;
    from: [string, () => void];
    reviewing: boolean;
  },
) {
  const back = backTo(from);
  const { playback, error } = usePlayback(match, useStore().screen!.me.player);
  const [allHands, setAllHands] = useState(false);
  const [sheet, show] = useState<"score" | "par" | "review" | "leave" | null>(
    reviewing ? "review" : null,
  );
  const [picked, pick] = useState<Finding | null>(null);
  if (!playback) {
    return (
      <Page title="Replay" back={back}>
        <Waiting error={error} />
      </Page>
    );
  }

  const { replay, views, round, step, seat, jump } = playback;
  const close = () => show(null);
  async function playOn() {
    if (match === null) await haveUploaded();
    await request("play_on", { match, round, step, seat });
  }
  const practise = () => onDetour() ? show("leave") : attempt(playOn());
  // Until its round has arrived, the table still shows another position.
  const finding = picked?.round === round && picked.step === step ? picked : null;
  const tool = (icon: IconName, text: string, onClick: () => void, more = {}) => (
    <button type="button" onClick={onClick} {...more}>
      <Icon name={icon} /> {text}
    </button>
  );
  return (
    <main class="replay">
      <header class="page-bar">
        <IconButton icon="back" label={back[0]} onClick={back[1]} />
        <Title>{gameInfo(replay.game).title} replay</Title>
        {match !== null && (
          <IconButton
            icon="download"
            label="Download the record"
            onClick={() => attempt(save(match))}
          />
        )}
      </header>
      <div class="replay-table">
        <Board
          view={views[step]}
          players={replay.players.map(({ name, level }) => ({ name, bot: level !== null }))}
          hands={allHands ? replay.steps[step].hands : undefined}
          marks={finding ? marksFor(finding) : undefined}
        />
      </div>
      {finding && (
        <FindingHere
          key={`${round} ${step}`}
          finding={finding}
          onTryAgain={practise}
          onList={() => show("review")}
          onClose={() => pick(null)}
        />
      )}
      <div class="replay-controls" hidden={!!finding}>
        <Transport playback={playback} />
        <div class="replay-tools">
          {tool("eye", "All hands", () => setAllHands(!allHands), { "aria-pressed": allHands })}
          {tool("chart", "Score", () => show("score"))}
          {tool("flag", "Par", () => show("par"), { disabled: !replay.finished })}
          {tool("hint", "Review", () => show("review"), { disabled: !replay.finished })}
          {tool("play", "Play on", practise, {
            title: "Play on from here, as practice",
          })}
        </div>
        <div class="replay-chart">
          <ScoreChart replay={replay} />
        </div>
      </div>
      {sheet === "score" && (
        <Sheet title="The score" onClose={close}>
          <ScoreChart replay={replay} />
        </Sheet>
      )}
      {sheet === "par" && (
        <Sheet title="Par" onClose={close}>
          <Par match={match} seat={seat} />
        </Sheet>
      )}
      {sheet === "leave" && (
        <Confirm
          title="Leave your table?"
          action="Leave and play on"
          onConfirm={() => attempt(playOn())}
          onClose={close}
        >
          Playing on opens a practice table, so you would miss a rematch at this one.
        </Confirm>
      )}
      {sheet === "review" && (
        <Sheet title="Review" onClose={close}>
          <Review
            replay={replay}
            seat={seat}
            onPick={(finding) => {
              jump({ round: finding.round, step: finding.step });
              pick(finding);
              close();
            }}
          />
        </Sheet>
      )}
    </main>
  );
}
