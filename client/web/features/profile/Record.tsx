/** A person's figures in one game: in all, or for one mode and level of bots. */

import { useState } from "preact/hooks";
import { rulesLabel } from "../../games/labels.ts";
import { unusualOptions } from "../../games/options.ts";
import { ScoreTable } from "../../games/ScoreTable.tsx";
import { gameInfo } from "../../net/offered.ts";
import type { Friend, GameTotal, PlayerRecord } from "../../protocol/replies.ts";
import { Figures } from "../../ui/Figures.tsx";
import { Select } from "../../ui/Select.tsx";
import { lookUp, t } from "../../words/catalogue.ts";
import { dotted, levelName } from "../../words/labels.ts";
import { roundPercent } from "./Placings.tsx";

function kindOf(record: PlayerRecord): string {
  const { game, mode, options, level } = record;
  if (mode === "all") return t("person-all");
  return dotted(
    rulesLabel(record),
    level !== "all" && t("person-bots", { level, bots: levelName(level) }),
    ...unusualOptions(gameInfo(game), mode, options ?? {}),
  );
}

function Friends({ friends }: { friends: readonly Friend[] }) {
  const outOf = (wins: number, matches: number) =>
    matches ? t("standings-of", { wins, matches }) : "–";
  const lines = friends.map(({ name, beside, won_beside, against, won_against }) => ({
    name: <bdi>{name}</bdi>,
    cells: [outOf(won_beside, beside), outOf(won_against, against)],
  }));
  const heads = [t("person-friend"), t("person-beside"), t("person-above")];
  return <ScoreTable kind="friends" heads={heads} lines={lines} />;
}

export function Record({ records: { total, parts } }: { records: GameTotal }) {
  const [chosen, choose] = useState(0);
  const kinds = parts.length > 1 ? [total, ...parts] : parts;
  const record = kinds[chosen] ?? total;
  const { matches, wins, tally, friends } = record;
  return (
    <>
      {kinds.length > 1 && (
        <Select
          bare
          label={t("person-kind")}
          value={chosen}
          choices={kinds.map((kind, n) => [n, kindOf(kind)])}
          onChange={choose}
        />
      )}
      {/* A closed list cuts a long choice short. */}
      {(kinds.length === 1 || record.options) && <p class="muted">{kindOf(record)}</p>}
      <Figures
        of={[
          [t("person-matches"), matches],
          [t("standings-wins"), wins],
          [t("person-rate"), roundPercent(100 * wins / matches)],
          [t("person-streak"), record.streak],
          [t("person-best-streak"), record.best_streak],
          [t("person-best-score"), record.best_score ?? "–"],
        ]}
      />
      <Figures
        kind="counts"
        of={Object.entries(tally).map(([code, n]) => [lookUp(`tally-${code}`), n])}
      />
      {friends.length > 0 && <Friends friends={friends} />}
    </>
  );
}
