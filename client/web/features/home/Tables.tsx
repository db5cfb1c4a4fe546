import { Emblem } from "../../games/Emblem.tsx";
import { rulesLabel } from "../../games/labels.ts";
import type { TableCard } from "../../protocol/screen.ts";
import { ask, asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { IconButton } from "../../ui/Icon.tsx";
import { Lines } from "../../ui/Row.tsx";
import { listed, t } from "../../words/catalogue.ts";
import { dotted, gameTitle } from "../../words/labels.ts";

/** For a device that does not play its player's seat. */
export const whereSeatIs = (away: boolean) => t(away ? "home-seat-waiting" : "home-seat-elsewhere");

export const hasRoom = (table: TableCard) => table.stage === "lobby" && table.bots > 0;

function standing({ stage, paused, bots }: TableCard): string {
  if (stage === "lobby") return t("home-stage-lobby", { free: bots });
  return t(`home-stage-${stage === "over" ? stage : paused ? "paused" : "playing"}`);
}

interface Props {
  table: TableCard;
  /** This player's seats are kept for another of their devices. */
  spare?: boolean;
  /** For a big screen, whose rows offer only to watch. */
  onWatch?: () => void;
}

export function TableRow({ table, spare, onWatch }: Props) {
  const { id, game, people, mine, practice, locked, away } = table;
  const title = gameTitle(game);
  const seated = !onWatch && (mine || hasRoom(table));
  const elsewhere = spare && mine;
  const stage = <span class="chip">{standing(table)}</span>;
  const notes = [
    dotted(practice ? t("common-practice") : rulesLabel(table), listed(people, "unit")),
    locked && t("home-locked"),
    elsewhere && whereSeatIs(away),
  ];
  const watch = () => {
    onWatch?.();
    ask("watch", { table: id });
  };
  return (
    <div class="row table-row" role="group" aria-label={t("home-table", { game: title })}>
      <Emblem game={game} />
      <Lines title={<>{title} {stage}</>} notes={notes} />
      {seated && !mine && <IconButton icon="eye" label={t("common-watch")} onClick={watch} />}
      {seated && (
        <Button look="primary" onClick={asking("sit", { table: id })}>
          {t(elsewhere ? "home-play-here" : mine ? "home-return" : "home-sit")}
        </Button>
      )}
      {!seated && !locked && <Button onClick={watch}>{t("common-watch")}</Button>}
    </div>
  );
}
