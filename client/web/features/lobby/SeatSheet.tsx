import { levelChoices } from "../../games/labels.ts";
import { hostLevels, noMaster } from "../../net/offered.ts";
import type { TableView } from "../../protocol/screen.ts";
import { ask, asking } from "../../ui/asking.ts";
import { Button } from "../../ui/Button.tsx";
import { Segments } from "../../ui/controls.tsx";
import { Person } from "../../ui/Row.tsx";
import { Sheet } from "../../ui/Sheet.tsx";
import { t, worded } from "../../words/catalogue.ts";

interface Props {
  table: TableView;
  seat: number;
  onClose: () => void;
}

/** What the table's leader can do with a seat. */
export default function SeatSheet({ table, seat, onClose }: Props) {
  const { player, name, level } = table.seats[seat];
  const choice = (label: string, act: () => Promise<unknown>) => (
    <Button onClick={() => act().then(onClose)}>{label}</Button>
  );
  return (
    <Sheet title={t("common-seat", { number: seat + 1 })} onClose={onClose}>
      <div class="row">
        <Person name={name} bot={!player} note={player ? "" : t("lobby-bot-plays")} />
      </div>
      {!player && table.mode !== "daily" && (
        <Segments
          label={t("lobby-bot-level")}
          value={level}
          choices={levelChoices(hostLevels().filter((each) => each !== "master" || !noMaster()))}
          onChange={(level) => ask("set_level", { seat, level })}
        />
      )}
      {!player && noMaster() && <small class="muted">{worded(noMaster()!)}</small>}
      {!player && choice(t("lobby-sit"), asking("sit", { table: table.id, seat }))}
      {player && table.seats.map(({ player, name }, other) =>
        other !== seat && choice(
          player ? t("lobby-swap", { name }) : t("lobby-move", { number: other + 1 }),
          asking("swap", { seat, other }),
        )
      )}
      {player && seat !== table.seat && choice(t("lobby-unseat"), asking("unseat", { seat }))}
    </Sheet>
  );
}
