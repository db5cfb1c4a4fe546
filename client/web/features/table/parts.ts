/** What the table shows of other features. `app/` supplies it. */

import type { ComponentType } from "preact";
import type { NightView, TableView } from "../../protocol/screen.ts";

export interface Parts {
  HowToPlay: ComponentType<{ table: TableView }>;
  Settings: ComponentType<{ game: string }>;
  /** The owner's list of guests and devices, as a sheet. */
  Everyone: ComponentType<{ onClose: () => void }>;
  Night: ComponentType<{ night: NightView }>;
  /** Where a night sends the reader after this match. */
  WhatNext: ComponentType<{ night: NightView; me: string | null }>;
  Tonight: ComponentType<{ game: string }>;
  Par: ComponentType<{ match: number; seat: number }>;
  Shield: ComponentType<{ match: number | null }>;
  chooseAnotherGame: () => void;
}
