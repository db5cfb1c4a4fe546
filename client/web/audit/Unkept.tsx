/** A warning for each match that the host no longer has as this device's receipts have it. */

import { useEffect, useState } from "preact/hooks";
import { signedHead } from "../fairness/proof.ts";
import { useStore } from "../net/index.ts";
import { hostReceipts, type Receipt } from "../net/receipts.ts";
import { Refused } from "../protocol/refused.ts";
import { Icon } from "../ui/Icon.tsx";
import { fetchPart, fetchSummary, hostKey, mayBeWithheld } from "./fetching.ts";

/** The heads that the host has shown since the page was loaded. */
const shown = new Set<string>();

async function isKept(match: number, receipts: Receipt[]): Promise<boolean> {
  const areAllShown = () => receipts.every(({ head }) => shown.has(head));
  if (areAllShown()) return true;
  const summary = await fetchSummary(match);
  if (!summary) return false;
  // Most receipts are of the last round or of the shuffle.
  const rounds = Array.from({ length: summary.rounds }, (_, before) => summary.rounds - before);
  for (const round of [...rounds.slice(0, 1), 0, ...rounds.slice(1)]) {
    const part = await fetchPart(match, round);
    if (!part && mayBeWithheld(summary)) return true;
    const signed = part && signedHead(hostKey(), match, part);
    if (signed) shown.add(signed.head);
    if (areAllShown()) return true;
  }
  return false;
}

export function Unkept() {
  const [lost, setLost] = useState<number[]>([]);
  const online = useStore().status === "online";
  useEffect(() => {
    let wanted = online;
    const receipts = hostReceipts().reverse();
    async function checkEach() {
      for (const match of new Set(receipts.map(({ match }) => match))) {
        if (!wanted) return;
        if (await isKept(match, receipts.filter((receipt) => receipt.match === match))) continue;
        setLost((before) => [...new Set([...before, match])]);
      }
    }
    checkEach().catch((error) => {
      if (!(error instanceof Refused)) throw error;
    });
    return () => wanted = false;
  }, [online]);
  return lost.length === 0 ? null : (
    <div class="panel rows unkept" role="alert">
      {lost.map((match) => (
        <a key={match} class="row" href={`#/fair/${match}`}>
          <Icon name="warning" />
          <p>
            <b>Match {match} has been erased or changed</b>
            <small>The host no longer has what it signed for this device.</small>
          </p>
          <Icon name="next" />
        </a>
      ))}
    </div>
  );
}
