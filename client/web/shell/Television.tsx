/** A big screen: a watcher with no name, which follows the liveliest table by itself. */

import { useEffect, useState } from "preact/hooks";
import { request } from "../net/index.ts";
import type { HostInfo, Screen } from "../protocol/screen.ts";
import { LiveTable, setTelevision } from "../table/index.ts";
import { InviteCode } from "./InviteCode.tsx";
import { Door } from "./Page.tsx";
import { TableRow } from "./Tables.tsx";

export function televisionLink({ invites }: HostInfo): string {
  return `/?tv#${invites[0].split("#")[1]}`;
}

export function Television({ screen: { table, lobby } }: { screen: Screen }) {
  const [left, setLeft] = useState<number | null>(null);
  // A Daily is private to those who have played it, so it is never put up unasked.
  const tables = lobby.filter(({ mode }) => mode !== "daily");
  const next = tables.filter(({ id, stage, paused }) => id !== left && stage !== "over" && !paused);
  const only = !table && next.length === 1 ? next[0].id : null;
  useEffect(() => {
    if (only !== null) request("watch", { table: only }).catch(() => {});
  }, [only]);
  useEffect(() => {
    setTelevision(true);
    if (table) setLeft(table.id);
  }, [table?.id]);

  if (table) return <LiveTable />;
  return (
    <Door>
      <InviteCode />
      {tables.map((card) => <TableRow key={card.id} table={card} watchOnly />)}
    </Door>
  );
}
