/** A big screen: a watcher with no name, which follows the fullest table by itself. */

import { useEffect, useState } from "preact/hooks";
import { request } from "../net/index.ts";
import type { HostInfo, Screen, TableCard, TableView } from "../protocol/screen.ts";
import { LiveTable } from "../table/index.ts";
import { InviteCode } from "./InviteCode.tsx";
import { Door } from "./Page.tsx";
import { TableRow } from "./Tables.tsx";

const LINGER_MS = 10_000;

export function televisionLink({ invites }: HostInfo): string {
  return `/?tv#${invites[0].split("#")[1]}`;
}

function isLively({ stage, paused, people }: TableCard): boolean {
  return stage !== "over" && !paused && people.length > 0;
}

function isDeserted({ stage, paused_by, seats }: TableView): boolean {
  const people = seats.filter(({ player }) => player);
  if (stage === "lobby") return !people.length;
  return (stage === "over" || paused_by !== null) && people.every(({ away }) => away);
}

export function Television({ screen: { table, lobby } }: { screen: Screen }) {
  // Whoever stops watching a table by hand gets to choose the next.
  const [byHand, setByHand] = useState(false);
  // A Daily's lobby is open to all, but its match will not be.
  const tables = lobby.filter(({ mode, locked }) => !locked && mode !== "daily");
  const [fullest] = tables.filter(isLively).sort((a, b) => b.people.length - a.people.length);
  const next = table || byHand ? undefined : fullest?.id;
  const deserted = !!table && isDeserted(table);

  useEffect(() => {
    if (next) request("watch", { table: next }).catch(() => {});
  }, [next]);
  useEffect(() => {
    if (table || !tables.length) setByHand(!!table);
  }, [table?.id, tables.length]);
  useEffect(() => {
    if (!deserted) return;
    const moveOn = () => request("leave").then(() => setByHand(false), () => {});
    const timer = setTimeout(moveOn, LINGER_MS);
    return () => clearTimeout(timer);
  }, [deserted]);

  if (table) return <LiveTable />;
  return (
    <Door>
      <InviteCode />
      {tables.map((card) => <TableRow key={card.id} table={card} watchOnly />)}
    </Door>
  );
}
