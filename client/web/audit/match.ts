/** Checking one match against its proof, the host's list and what this device kept of it. */

import { faultIn, insist } from "../fairness/checks.ts";
import { allObserved, MOST_OBSERVED, type Observed } from "../fairness/observed.ts";
import { shuffleFault } from "../fairness/shuffle.ts";
import { hostReceipts, type Receipt } from "../net/receipts.ts";
import type { MatchSummary } from "../protocol/replies.ts";
import { dayLabel } from "../shell/wording.tsx";
import { capital, counted, figure, isolated, listed } from "../words.ts";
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
import { addedBy, type Log, loggedPoints, named, totalsOf } from "./log.ts";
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

const PASSES: Record<CheckName, (log: Log, receipts: Receipt[]) => Finding> = {
  signed: () =>
    passed(
      "The host signed its log",
      "The log lists every deal and move. A signature is a mark that only the host can make, and " +
        "it fits one exact log. The host could sign a changed log, but that would not fit the " +
        "signatures that players' devices saved during play.",
    ),
  shuffle: () => passed("Nobody changed their secret number", "Each fits the seal put on it."),
  daily: () =>
    passed("It had the Daily's date, rules and bots", `The bots were ${capital(DAILY_LEVEL)}.`),
  deals: (log) =>
    passed(
      log.opened.day ? "The cards are the day's cards" : "The cards came from the shuffle",
      `This device worked out ${
        counted(log.rounds.length, "deal")
      } for itself, and got the same cards.`,
    ),
  cards: () => passed("Everyone played only cards that they held"),
  scores: () => passed("The scores follow from the cards played", "This device counted again."),
  receipts: ({ events }, receipts) =>
    passed(
      receipts.some(({ version }) => version === events.length)
        ? "Nothing was rewritten afterwards"
        : "The part that this device has receipts for was not rewritten",
      "During play, this device saved receipts: the host's signatures on the log so far. " +
        "The log still fits them, which a changed one would not.",
    ),
};

type Result = Pick<MatchSummary, "game" | "day" | "status" | "totals" | "winners">;

const factsOf = ({ game, day, status, totals, winners }: Result) =>
  [game, day, status, totals, winners].join("|");

function inWords({ game, day, status, totals, winners }: Result, { opened }: Log): string {
  const names = winners.map((seat) => isolated(opened.seats[seat]?.name ?? "an unknown seat"));
  return [
    day ? `Daily ${capital(game)} of ${dayLabel(day)}` : capital(game),
    status === "finished" ? `won by ${listed(names) || "nobody"}` : status,
    `scores ${totals.map(figure).join(" / ") || "none"}`,
  ].join(", ");
}

/** Past matches is drawn from tables that the host keeps beside its log. */
function listing(summary: MatchSummary, log: Log): Finding[] {
  if (summary.locked || ![log.status, summary.status].includes("finished")) return [];
  const fault = faultIn(() => {
    const logged: Result = {
      game: log.opened.game,
      day: log.opened.day,
      status: log.status,
      totals: totalsOf(loggedPoints(log)),
      winners: named(log.events, "match_won")[0]?.winners ?? [],
    };
    insist(
      factsOf(summary) === factsOf(logged),
      `Past matches shows another result than the signed log. It shows ${inWords(summary, log)}. ` +
        `The log has ${inWords(logged, log)}.`,
    );
  });
  const agreed = passed(
    "The list of past matches gives the right result",
    "Its winner and scores are the same as those in the log.",
  );
  return [fault ? failed(fault) : agreed];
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
      passed(
        "Your secret number was in the shuffle",
        "This page sent it only after all were sealed. For that you rely on the page, which " +
          "comes from the host.",
      ),
    ];
  }
  const others = log.opened.seats.filter((seat) => addedBy(log, seat).value)
    .map(({ name }) => isolated(name));
  const why = observed
    ? "This device put no secret number into the shuffle."
    : `This device has no note of taking part in the shuffle. It notes its last ${MOST_OBSERVED} matches.`;
  const rest = others.length
    ? `${listed(others)} took part. To choose the cards, the host would have had to learn ` +
      `${others.length > 1 ? "all their secret numbers" : "their secret number"} beforehand.`
    : "No guest's number is in the shuffle, so the host could have.";
  return [unknown("Whether anyone could choose the cards", `${why} ${rest}`)];
}

/** The seats whose number was sealed and never opened. */
const heldBack = (log: Log) =>
  log.opened.seats.filter((seat) => addedBy(log, seat).commitment && !addedBy(log, seat).value);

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
      "This device has no receipt for it: a signature of the host's, saved during play. So it " +
        "would not notice if the host had made up another match. A device with a receipt would.",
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
    ? passed(
      `${yes} The deal was fair.`,
      "Nobody could choose the cards without knowing your secret number, not even the host.",
    )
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
  if (withheld && !mayBeWithheld(summary, !!log?.opened.shared)) findings.unshift(failed(WITHHELD));
  const seat = observed?.value
    ? log?.opened.seats.findIndex((seat) => addedBy(log, seat).value === observed.value)
    : -1;
  const ownSeat = seat === -1 ? undefined : seat;
  const watched = Object.keys(observed?.verdicts ?? {}).length > 0;
  findings.push(...seen);
  if (log) {
    findings.push(...ownPart(log, observed, ownSeat), ...listing(summary, log));
    if (watched && !seen.length && faults.get("receipts") === null) {
      const detail =
        "After each deal was played, this device compared what it had shown you with the log.";
      findings.push(passed("The cards on your screen were those in the log", detail));
    }
    findings.push(...unknowns(log, receipts.length > 0));
  }
  const proof = summary.status === "running" || withheld ? null : file;
  const answer = answerFrom(findings, () => answerFor(log!, ownSeat));
  return { answer, findings, summary, log, ownSeat, proof, receipts };
}
