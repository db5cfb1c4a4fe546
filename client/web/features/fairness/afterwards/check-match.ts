/** Checking one match against its proof, the host's list and what this device kept of it. */

import { CAUSES, DAY_MS, faultIn, insist, isYetToCome } from "../checks.ts";
import { MOST_OBSERVED, type Observed } from "../during-play/observed.ts";
import { CUT, LEFT_OUT } from "../during-play/check-round.ts";
import { keptItsPromises } from "../during-play/shuffle.ts";
import type { Receipt } from "../../../net/receipts.ts";
import type { MatchSummary } from "../../../protocol/replies.ts";
import { capital, counted } from "../../../words/english.ts";
import { isolated, listed } from "../../../words/catalogue.ts";
import { dayLabel, figure } from "../../../words/figures.ts";
import { DAILY_LEVEL } from "./daily-rules.ts";
import type { ProofFile } from "./proof-file.ts";
import {
  answerFrom,
  BOT_MOVES,
  failed,
  type Finding,
  LEGAL_MOVES,
  passed,
  unknown,
  warned,
  WRONG_DAY,
} from "./findings.ts";
import { addedBy, type Log, loggedPoints, named, totalsOf } from "./log.ts";
import { lost, plain, sortReceipts } from "./receipts.ts";
import { type CheckName, verify } from "./check-proof.ts";

/** What the host gave for a match's number, and what this device has kept under it. */
export interface Evidence {
  match: number;
  summary?: MatchSummary;
  file: ProofFile | null;
  /** Whether the host kept back a part that its list says is there. */
  withheld: boolean;
  receipts: Receipt[];
  observed: Observed[];
  now: number;
}

export interface MatchAudit {
  answer: Finding;
  findings: Finding[];
  summary?: MatchSummary;
  log?: Log | null;
  /** The seat whose number in the shuffle this device chose. */
  ownSeat?: number;
  /** Only a whole match's is of use away from the page. */
  proof?: ProofFile | null;
  /** The receipts that the proof does not hold, or all of them if there is no proof. */
  loose: Receipt[];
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
      // Who won in duplicate depends on the other tables, which this log does not show.
      winners: log.opened.shared
        ? summary.winners
        : named(log.events, "match_won")[0]?.winners ?? [],
    };
    insist(
      factsOf(summary) === factsOf(logged),
      `Past matches shows another result than the signed log. It shows ${inWords(summary, log)}. ` +
        `The log has ${inWords(logged, log)}.`,
    );
  });
  const agreed = passed(
    "The list of past matches gives the right result",
    `Its ${log.opened.shared ? "" : "winner and "}scores are the same as those in the log.`,
  );
  return [fault ? failed(fault) : agreed];
}

/** What the checks that this device made during play found wrong. */
function faultsSeen(observed?: Observed): Finding[] {
  const verdicts = Object.values(observed?.verdicts ?? {}).filter(({ ok }) => !ok);
  return [observed?.openingFault ?? [], verdicts.map(({ text }) => text)].flat()
    .map((fault) => failed(fault));
}

const wasCut = () => warned("A part of this match is gone", CUT);

function ownPart(log: Log, observed: Observed | undefined, ownSeat?: number): Finding[] {
  if (!log.shuffle) return [];
  let isKept = true;
  const fault = observed && faultIn(() => isKept = keptItsPromises(observed, log.shuffle!));
  if (fault) return [failed(fault)];
  if (!isKept) return [wasCut()];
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
    ? observed.value ? LEFT_OUT : "This device put no secret number into the shuffle."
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

function unknowns(log: Log, status: Log["status"], hasReceipts: boolean): Finding[] {
  const found = heldBack(log).map(({ name }) =>
    unknown(
      `Why ${isolated(name)}'s number was left out`,
      "It was sealed, but never opened. A lost connection does that. " +
        "So could a host, to choose between two deals.",
    )
  );
  if (log.status === "running") {
    const why = status === "running"
      ? "Cards stay secret until they have been played."
      : "Its last cards stay secret while others may still be playing them.";
    found.push(unknown("The rest of the match", why));
  }
  if (status === "abandoned") {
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

function answerFor(log: Log, status: Log["status"], now: number, ownSeat?: number): Finding {
  const { day } = log.opened;
  if (isYetToCome(day, now)) return unknown("No fault found", WRONG_DAY.detail);
  if (!log.rounds.length) {
    if (log.status !== "running") return unknown("No cards were dealt");
    return status === "abandoned"
      ? unknown("It was abandoned", "No deal was played out, and its cards are still secret.")
      : TOO_EARLY;
  }
  const yes = status === "abandoned"
    ? "Yes, until it was abandoned."
    : log.status === "running"
    ? "So far, yes."
    : "Yes.";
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

const WITHHELD = warned(
  "The host would not show its log of this match",
  "So this device cannot check all of it.",
);
const LOCKED = unknown(
  "Finish this Daily first",
  "Checking it would show its cards, so only someone who has finished it can.",
);
export const OVERDUE = unknown(
  "The host still keeps this match secret",
  "By this device's clock, nobody can still be playing its cards. Check the clock.",
);

/** A host may keep to itself only deals that others may still be playing: a Daily's, or shared. */
export const mayBeSecret = ({ locked, day, night }: MatchSummary) =>
  locked && (day !== null || night !== null);

export const isOverdue = ({ day, started }: MatchSummary, now: number) =>
  now - (day ? Date.parse(day) : started) > 2 * DAY_MS;

function withoutProof({ match, summary, receipts, withheld, now }: Evidence): Finding {
  if (!summary) return receipts.length ? lost(match) : unknown("There is no such match");
  if (mayBeSecret(summary)) return isOverdue(summary, now) ? OVERDUE : LOCKED;
  return withheld ? WITHHELD : receipts.length ? lost(match) : TOO_EARLY;
}

/** With `ofEarlier` it is about the match that had this number before, if there was one. */
export function auditMatch(evidence: Evidence, ofEarlier = false): MatchAudit {
  const { match, summary, file, withheld, receipts, now } = evidence;
  if (!summary || !file) {
    const [instead, seen] = [withoutProof(evidence), evidence.observed.flatMap(faultsSeen)];
    const findings = seen.length && instead.state === "warned" ? [...seen, instead] : seen;
    return { answer: answerFrom(findings, () => instead), findings, summary, loose: receipts };
  }

  const { log, heads, faults } = verify(file, null, summary.status === "running" || withheld);
  const isWhole = summary.status !== "running" && !withheld;
  const findings = [...faults].map(([name, fault]) =>
    fault ? failed(fault) : PASSES[name](log!, [])
  );
  if (!log) {
    const answer = answerFrom(findings, () => TOO_EARLY);
    return { answer, findings, summary, proof: isWhole ? file : null, loose: receipts };
  }
  const tags = [log.opened.tag, log.opened.shared?.tag];
  const { held, lacking, others } = sortReceipts(receipts, log, heads, withheld);
  if (ofEarlier && others.length) {
    const observed = evidence.observed.filter(({ tag }) => !tags.includes(tag));
    return auditMatch({ ...evidence, summary: undefined, receipts: others, observed });
  }

  const observed = evidence.observed.filter(({ tag }) => tags.includes(tag)).at(-1);
  const seat = log.opened.seats.findIndex((seat) =>
    observed?.value && addedBy(log, seat).value === observed.value
  );
  const ownSeat = seat === -1 ? undefined : seat;
  // A log of another match than the one on the screen is a fault too, so none is left out.
  const seen = evidence.observed.flatMap(faultsSeen);
  if (lacking.length) findings.push(lost(match));
  else if (observed?.cut) findings.push(wasCut());
  else if (held.length) findings.push(PASSES.receipts(log, held));
  if (withheld && !mayBeSecret(summary)) findings.push(WITHHELD);
  else if (withheld && isOverdue(summary, now)) findings.push(OVERDUE);
  findings.push(...seen, ...ownPart(log, observed, ownSeat));
  if (!withheld) findings.push(...listing(summary, log));
  const watched = observed && Object.keys(observed.verdicts).length > 0 && !observed.cut;
  if (watched && !seen.length && held.length && !lacking.length) {
    const detail =
      "After each deal was played, this device compared what it had shown you with the log.";
    findings.push(passed("The cards on your screen were those in the log", detail));
  }
  if (isYetToCome(log.opened.day, now)) findings.push(WRONG_DAY);
  if (others.length) {
    const why = `This device has receipts for another match with this number. ${CAUSES}`;
    findings.push(unknown(`What became of the earlier match ${match}`, why));
  }
  findings.push(...unknowns(log, summary.status, held.length > 0));
  const proof = isWhole ? { ...file, receipts: held.map(plain) } : null;
  const answer = answerFrom(findings, () => answerFor(log, summary.status, now, ownSeat));
  return { answer, findings, summary, log, ownSeat, proof, loose: proof ? lacking : receipts };
}
