/** A table, in its lobby or live, joined to the other features that it shows. */

import { LessonOffer } from "../features/coach/Offer.tsx";
import { Shield } from "../features/fairness/Shield.tsx";
import { Lobby } from "../features/lobby/Lobby.tsx";
import { chooseAnotherGame } from "../features/lobby/reopening.ts";
import { SetupSheet } from "../features/rules/Setup.tsx";
import { type TableView } from "../protocol/screen.ts";
import { Overview, WhatNext } from "./night.tsx";
import { PeopleSheet } from "../features/people/PeopleSheet.tsx";
import { Differences } from "../features/rules/Differences.tsx";
import { LiveTable, type TableProps } from "../features/table/LiveTable.tsx";
import { onDemand } from "../ui/OnDemand.tsx";
import { HowToPlay, SettingsPanel } from "./parts.ts";

const parts = {
  Differences,
  HowToPlay,
  LessonOffer,
  PeopleSheet,
  SettingsPanel,
  SetupSheet,
  Overview,
  WhatNext,
  Tonight: onDemand(() => import("../features/profile/Tonight.tsx"), () => null),
  Par: onDemand(() => import("../features/coach/Par.tsx")),
  Shield,
  chooseAnotherGame,
};

export const LobbyPage = ({ table }: { table: TableView }) => <Lobby table={table} parts={parts} />;
export const Table = (props: TableProps) => <LiveTable parts={parts} {...props} />;
