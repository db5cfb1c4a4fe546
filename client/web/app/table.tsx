/** The live table, joined to the other features that it shows. */

import { Shield } from "../features/fairness/Shield.tsx";
import { chooseAnotherGame } from "../features/lobby/reopening.ts";
import { Overview, WhatNext } from "./night.tsx";
import { PeopleSheet } from "../features/people/PeopleSheet.tsx";
import { Differences } from "../features/rules/Differences.tsx";
import { LiveTable, type TableProps } from "../features/table/LiveTable.tsx";
import type { Parts } from "../features/table/parts.ts";
import { onDemand } from "../ui/OnDemand.tsx";
import { HowToPlay, SettingsPanel } from "./parts.ts";

const parts: Parts = {
  HowToPlay: ({ table }) => (
    <div class="stack">
      <Differences table={table} />
      <HowToPlay game={table.game} options={table.options} />
    </div>
  ),
  Settings: SettingsPanel,
  Everyone: PeopleSheet,
  Night: Overview,
  WhatNext,
  Tonight: onDemand(() => import("../features/profile/Tonight.tsx"), () => null),
  Par: onDemand(() => import("../features/coach/Par.tsx")),
  Shield,
  chooseAnotherGame,
};

export const Table = (props: TableProps) => <LiveTable parts={parts} {...props} />;
