import type { TableView } from "../protocol/screen.ts";
import { t } from "../words/catalogue.ts";
import { ask } from "./asking.ts";
import { Segments } from "./controls.tsx";

const SPEEDS = ["relaxed", "normal", "fast"] as const;

/** For a table's lobby and its menu. A watcher is shown the speed, and cannot change it. */
export function SpeedChoice({ table }: { table: TableView }) {
  return table.seat === null
    ? <p class="muted">{t("table-speed-is", { speed: table.speed })}</p>
    : (
      <Segments
        label={t("table-speed")}
        value={table.speed}
        choices={SPEEDS.map((speed) => [speed, t("table-speed-name", { speed })] as const)}
        onChange={(speed) => ask("set_speed", { speed })}
      />
    );
}
