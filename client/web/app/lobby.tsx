/** The lobby, joined to the other features that it shows. */

import { LessonOffer } from "../features/coach/Offer.tsx";
import { Lobby as Bare } from "../features/lobby/Lobby.tsx";
import { PeopleSheet } from "../features/people/PeopleSheet.tsx";
import { Differences } from "../features/rules/Differences.tsx";
import { SetupSheet } from "../features/rules/Setup.tsx";
import type { TableView } from "../protocol/screen.ts";
import { HowToPlay } from "./parts.ts";

const parts = { Differences, HowToPlay, LessonOffer, PeopleSheet, SetupSheet };

export const Lobby = ({ table }: { table: TableView }) => <Bare table={table} parts={parts} />;
