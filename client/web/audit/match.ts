/** Checking one match against its proof, the host's list and what this device kept of it. */

import { faultIn, insist } from "../fairness/checks.ts";
import { allObserved, MOST_OBSERVED, type Observed } from "../fairness/observed.ts";
import { shuffleFault } from "../fairness/shuffle.ts";
import { hostReceipts, type Receipt } from "../net/receipts.ts";
import type { MatchSummary } from "../protocol/replies.ts";
import { dayLabel, gameInfo } from "../shell/wording.tsx";
import { capital, counted, isolated } from "../words.ts";
import { DAILY_LEVEL } from "./daily.ts";
import { fetchProof, fetchSummary, hostKey, mayBeWithheld } from "./fetching.ts";
import type { ProofFile } from "./file.ts";
import {
  answerFrom,
  BOT_MOVES,
  failed,
  type Finding,
  LEGAL_MOVES,
  passed,
  unknown,
} from "./findings.ts";
import { type Log, loggedPoints, named, totalsOf } from "./log.ts";
import { type CheckName, verify } from "./verify.ts";

export interface MatchAudit {
  answer: Finding;
  findings: Finding[];
  summary?: MatchSummary;
  log?: Log | null;
  /** The seat whose number in the shuffle this device chose. */
  ownSeat?: number;
  /** Only a whole match's is of use away from the page. */
  proof?: ProofFile | null;
  receipts: Receipt[];
}

const roundsOf = ({ opened }: Log, count: number) =>
  counted(count, gameInfo(opened.game).round_word);

const PASSES: Record<CheckName, (log: Log, receipts: Receipt[]) => Finding> = {
  signed: () =>
    passed(
      "The host signed its log",
      "The log lists every deal and move. Changing any of it would break the signature.",
    ),
  shuffle: () => passed("Nobody changed their secret number", "Each fits the seal put on it."),
  daily: () =>
    passed("It had the Daily's date, rules and bots", `The bots were ${capital(DAILY_LEVEL)}.`),
  deals: (log) =>
    passed(
      log.opened.day ? "The cards are the day's cards" : "The cards came from the shuffle",
      `This device dealt ${roundsOf(log, log.rounds.length)} again, and got the same cards.`,
    ),
  cards: () => passed("Everyone played only cards that they held"),
  scores: () => passed("The scores follow from the cards played", "This device counted again."),
  receipts: ({ events }, receipts) =>
    passed(
      receipts.some(({ version }) => version === events.length)
        ? "Nothing was rewritten afterwards"
        : "The part that this device has receipts for was not rewritten",
      "During play, the host gave this device signed receipts for the log so far. They still fit.",
    ),
};

/** Past matches is drawn from tables that the host keeps beside its log. */
function listing(summary: MatchSummary, log: Log): Finding[] {
  if (summary.locked || ![log.status, summary.status].includes("finished")) return [];
  const fault = faultIn(() => {
    const { game, day } = log.opened;
    const result = (totals: readonly number[], winners: readonly number[] = []) =>
      [totals, winners].join("|");
    insist(
      summary.status === log.status && summary.game === game && summary.day === day &&
        result(summary.totals, summary.winners) ===
          result(totalsOf(loggedPoints(log)), named(log.events, "match_won")[0]?.winners),
      "Past matches shows another result than the signed log.",
    );
  });
  return [fault ? failed(fault) : passed("The result in Past matches is the one in the log")];
}

/** What the checks that this device made during play found wrong. */
function faultsSeen(observed?: Observed): string[] {
  if (!observed) return [];
  const verdicts = Object.values(observed.verdicts).filter(({ ok }) => !ok);
  return [shuffleFault(observed) ?? [], verdicts.map(({ text }) => text)].flat();
}

function ownPart(log: Log, observed: Observed | undefined, ownSeat?: number): Finding[] {
  if (!log.shuffle) return [];
  const fault = observed && shuffleFault({ ...observed, shuffle: log.shuffle });
  if (fault) return [failed(fault)];
  if (ownSeat !== undefined) {
    return [
      passed("Your secret number was in the shuffle", "It was opened only after all were sealed."),
    ];
  }
  const others = log.opened.seats.filter((_, seat) => log.shuffle!.values[seat])
    .map(({ name }) => isolated(name));
  const why = observed
    ? "This device added no number."
    : `This device added no number, or has forgotten it: it remembers ${MOST_OBSERVED} matches.`;
  const rest = others.length
    ? `The deal was fair so long as ${others.join(" or ")} kept their number from the host.`
    : "No guest's number is in the shuffle, so the host could have.";
  return [unknown("Whether anyone could choose the cards", `${why} ${rest}`)];
}

/** The seats whose number was sealed and never opened. */
const heldBack = ({ shuffle, opened }: Log) =>
  opened.seats.filter((_, seat) => shuffle?.commitments[seat] && !shuffle.values[seat]);

function unknowns(log: Log, hasReceipts: boolean): Finding[] {
  const found = heldBack(log).map(({ name }) =>
    unknown(
      `Why ${isolated(name)}'s number was left out`,
      "It was sealed, but never opened. A lost connection does that. " +
        "So could a host, to choose between two deals.",
    )
  );
  if (log.status === "running") {
    found.push(unknown("The rest of the match", "Cards stay secret until they have been played."));
  }
  if (log.status === "abandoned") {
    found.push(unknown("Why it was abandoned", "A host can end a match whose cards it dislikes."));
  }
  if (!hasReceipts) {
    found.push(unknown(
      "Whether this is the match that was really played",
      "This device kept no receipt for it, so it would not notice if the host had made up and " +
        "signed another. A device that was at the table would.",
    ));
  }
  return [...found, ...log.opened.day ? [BOT_MOVES] : [], LEGAL_MOVES];
}

const TOO_EARLY = unknown("Too early to say", "A deal is checked once it has been played out.");

function answerFor(log: Log, ownSeat?: number): Finding {
  const { day } = log.opened;
  if (!log.rounds.length) {
    return log.status === "running" ? TOO_EARLY : unknown("No cards were dealt");
  }
  const yes = log.status === "running" ? "So far, yes." : "Yes.";
  if (day) return passed(`${yes} The deal was fair.`, `These are the cards of ${dayLabel(day)}.`);
  return ownSeat !== undefined && !heldBack(log).length
    ? passed(`${yes} The deal was fair.`, "Nobody could choose the cards, not even the host.")
    : unknown(
      "No fault found",
      "Every check passed, but this device cannot be sure that nobody chose the cards.",
    );
}

const WITHHELD = "The host would not show its log of this match.";
const DENIED = "The host has no such match, yet it signed a receipt for it on this device.";
const LOCKED = unknown(
  "Finish this Daily first",
  "Checking it would show its cards, so only someone who has finished it can.",
);

function withoutProof(summary: MatchSummary | undefined, hasReceipts: boolean, withheld: boolean) {
  if (!summary) return hasReceipts ? failed(DENIED) : unknown("There is no such match");
  if (summary.locked && (mayBeWithheld(summary) || !hasReceipts)) return LOCKED;
  return withheld || hasReceipts ? failed(WITHHELD) : TOO_EARLY;
}

export async function auditMatch(match: number): Promise<MatchAudit> {
  // Read before the host is asked, so that neither is of a later round than its answer.
  const receipts = hostReceipts().filter((receipt) => receipt.match === match);
  const observed = allObserved()
    .filter((each) => each.match === match && each.hostKey === hostKey()).at(-1);
  const summary = await fetchSummary(match);
  const { file = null, withheld = false } = summary ? await fetchProof(summary, receipts) : {};
  const seen = faultsSeen(observed).map((fault) => failed(fault));
  if (!summary || !file) {
    const instead = withoutProof(summary, receipts.length > 0, withheld);
    const findings = instead.state === "failed" ? [instead, ...seen] : seen;
    return { answer: answerFrom(findings, () => instead), findings, summary, receipts };
  }

  const { log, faults } = verify(file, summary.status === "running" || withheld);
  const findings = [...faults].map(([name, fault]) =>
    fault ? failed(fault) : PASSES[name](log!, receipts)
  );
  if (withheld && !mayBeWithheld(summary)) findings.unshift(failed(WITHHELD));
  const seat = observed?.value ? log?.shuffle?.values.indexOf(observed.value) : -1;
  const ownSeat = seat === -1 ? undefined : seat;
  const watched = Object.keys(observed?.verdicts ?? {}).length > 0;
  findings.push(...seen);
  if (log) {
    findings.push(...ownPart(log, observed, ownSeat), ...listing(summary, log));
    if (watched && !seen.length && faults.get("receipts") === null) {
      const detail = "After each round, this device compared whatever it had shown you.";
      findings.push(passed("The cards on your screen were those in the log", detail));
    }
    findings.push(...unknowns(log, receipts.length > 0));
  }
  const proof = summary.status === "running" || withheld ? null : file;
  const answer = answerFrom(findings, () => answerFor(log!, ownSeat));
  return { answer, findings, summary, log, ownSeat, proof, receipts };
}
