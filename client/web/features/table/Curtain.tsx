/** What covers the table when nobody can move: a round's score, the result, or a pause. */

import { HOLD_MS, useMoment } from "../../board/motion.ts";
import { asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { onDemand } from "../../ui/OnDemand.tsx";
import { t } from "../../words/catalogue.ts";
import { roundName } from "../../words/labels.ts";
import { Claim } from "./Claim.tsx";
import type { Match } from "./match.ts";
import { Panel } from "./Panel.tsx";

const Result = onDemand(() => import("./Result.tsx"), (notice) => <div class="veil">{notice}</div>);

function RoundOver({ match }: { match: Match }) {
  const { table, play, game, players, names, parts } = match;
  const { round } = play!.view;
  const reading = table.seats.flatMap((seat, index) =>
    seat.player !== null && !seat.ready && !seat.away && !seat.stood_in ? [index] : []
  );
  const ready = table.seat === null || table.seats[table.seat].ready;
  const waiting = t("table-waiting", { count: reading.length, name: names.of(...reading) });
  return (
    <Panel
      title={roundName(table.game, round)}
      shield={<parts.Shield match={table.match} />}
      footer={table.seat === null
        ? <p class="muted">{waiting}</p>
        : (
          <Button look="primary" barred={ready} onClick={asking("ready", { round })}>
            {ready ? waiting : t("table-next-round", { game: table.game })}
          </Button>
        )}
    >
      <Claim match={match} />
      <game.RoundScore view={play!.view} players={players} names={names} round={round} />
    </Panel>
  );
}

export function Curtain({ match, onLeave }: { match: Match; onLeave: () => void }) {
  const { table, play, me } = match;
  const phase = play?.view.phase;
  const [lastCardsShowing] = useMoment(phase, (HOLD_MS + 200) * table.time_scale);
  if (table.abandoned) return <Result match={match} />;
  if (me.big_screen && table.question?.open) return null;
  if (table.paused_by !== null && table.stage !== "over") {
    return (
      <Panel
        title={t("table-paused", { name: table.paused_by })}
        icon="pause"
        footer={table.seat !== null && (
          <>
            <Button onClick={onLeave}>{t("common-leave")}</Button>
            <Button look="primary" onClick={asking("resume")}>{t("table-resume")}</Button>
          </>
        )}
      />
    );
  }
  if (lastCardsShowing && !play?.claim) return null;
  if (table.stage === "over") return <Result match={match} />;
  return phase === "scored" ? <RoundOver match={match} /> : null;
}
