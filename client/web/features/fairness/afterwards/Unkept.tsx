/** A warning for each match that the host no longer has as this device's receipts have it. */

import { useEffect, useState } from "preact/hooks";
import { Lines, LinkRow } from "../../../ui/Row.tsx";
import { signedHead } from "../during-play/check-round.ts";
import { onlineLink } from "../../../net/connection.ts";
import { useStore } from "../../../net/store.ts";
import type { Link } from "../../../net/link.ts";
import { hostReceipts, type Receipt } from "../../../net/receipts.ts";
import { Refused } from "../../../protocol/refused.ts";
import { Icon } from "../../../ui/Icon.tsx";
import { t, worded } from "../../../words/catalogue.ts";
import { fetchPart, fetchSummary, hostKey } from "./fetch-match.ts";
import { type Finding, lost, overdue } from "./findings.ts";
import { isOverdue, mayBeSecret } from "./check-match.ts";

/** The heads that the host has shown over this connection, which a restore would have broken. */
const shownOver = new WeakMap<Link, Set<string>>();

async function doubtOf(match: number, receipts: Receipt[], link: Link): Promise<Finding | null> {
  const shown = shownOver.get(link) ?? new Set();
  shownOver.set(link, shown);
  const areAllShown = () => receipts.every(({ head }) => shown.has(head));
  if (areAllShown()) return null;
  const summary = await fetchSummary(match);
  if (!summary) return lost(match);
  // Most receipts are of the last round or of the opening.
  const rounds = Array.from({ length: summary.rounds }, (_, before) => summary.rounds - before);
  let isSecret = false;
  for (const round of [...rounds.slice(0, 1), 0, ...rounds.slice(1)]) {
    const part = await fetchPart(match, round);
    isSecret ||= !part && mayBeSecret(summary);
    const signed = part && signedHead(hostKey(), match, part);
    if (signed) shown.add(signed.head);
    if (areAllShown()) return null;
  }
  if (!isSecret) return lost(match);
  return isOverdue(summary, Date.now()) ? overdue(match) : null;
}

export function Unkept() {
  const [doubts, setDoubts] = useState<Record<number, Finding>>({});
  const online = useStore().status === "online";
  useEffect(() => {
    const link = onlineLink();
    let wanted = online;
    const receipts = hostReceipts().reverse();
    async function checkEach() {
      for (const match of new Set(receipts.map(({ match }) => match))) {
        if (!wanted || !link) return;
        const doubt = await doubtOf(match, receipts.filter((one) => one.match === match), link);
        if (doubt) setDoubts((before) => ({ ...before, [match]: doubt }));
      }
    }
    checkEach().catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
    return () => wanted = false;
  }, [online]);
  const rows = Object.entries(doubts).map(([match, { state, title, detail }]) => (
    <LinkRow key={match} href={`#/fair/${match}/lost`}>
      <Icon name={state === "warned" ? "warning" : "help"} />
      <Lines title={worded(title)} notes={[worded(detail!)]} />
    </LinkRow>
  ));
  if (rows.length < 2) return rows[0] && <div class="panel rows unkept" role="status">{rows}</div>;
  return (
    <details class="panel unkept">
      <summary>{t("fair-lost-many", { count: rows.length })}</summary>
      <div class="rows">{rows}</div>
    </details>
  );
}
