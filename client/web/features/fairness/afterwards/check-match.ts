/** Checking one match against its proof, the host's list and what this device kept of it. */

import type { Receipt } from "../../../net/receipts.ts";
import type { MatchSummary } from "../../../protocol/replies.ts";
import type { Fact } from "../../../protocol/screen.ts";
import { fact } from "../../../words/catalogue.ts";
import { dayLabel, figure } from "../../../words/figures.ts";
import { DAY_MS, faultIn, isYetToCome } from "../checks.ts";
import { faultsOf, MOST_OBSERVED, type Observed } from "../during-play/observed.ts";
import { keptItsPromises } from "../during-play/shuffle.ts";
import type { ProofFile } from "./proof-file.ts";
import {
  answerFrom,
  BOT_MOVES,
  failed,
  type Finding,
  LEGAL_MOVES,
  lost,
  overdue,
  passed,
  unknown,
  warned,
  WRONG_DAY,
} from "./findings.ts";
import { addedBy, type Log, loggedPoints, named, totalsOf } from "./log.ts";
import { plain, sortReceipts } from "./receipts.ts";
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

function pass(check: CheckName, { opened, rounds, events }: Log): Finding {
  const dealt = fact("finding-deals-why", { count: rounds.length });
  return {
    signed: passed("finding-signed", "finding-signed-why"),
    shuffle: passed("finding-shuffle"),
    daily: passed("finding-daily"),
    back: passed(
      fact("finding-taken-back", { count: named(events, "taken_back").length }),
      "finding-taken-back-why",
    ),
    claims: passed("finding-claims"),
    deals: passed(opened.day ? "finding-day-cards" : "finding-deals", dealt),
    cards: passed("finding-cards"),
    scores: passed("finding-scores"),
    receipts: passed("finding-kept", "finding-kept-why"),
  }[check];
}

type Result = Pick<MatchSummary, "game" | "day" | "status" | "totals" | "winners">;

const factsOf = ({ game, day, status, totals, winners }: Result) =>
  [game, day, status, totals, winners].join("|");

function described({ game, day, status, totals, winners }: Result, { opened }: Log): Fact {
  const title = { code: `common-game-${game}`, params: {} };
  return fact("finding-result", {
    game: day ? fact("finding-daily-of", { game: title, day: dayLabel(day) }) : title,
    status: status === "finished" && !winners.length ? "drawn" : status,
    names: winners.map((seat) => opened.seats[seat]?.name ?? "?"),
    scores: totals.map(figure).join(" / ") || "–",
  });
}

/** Past matches is drawn from tables that the host keeps beside its log. */
function listing(summary: MatchSummary, log: Log): Finding[] {
  if (summary.locked || ![log.status, summary.status].includes("finished")) return [];
  let finding = passed("finding-listed");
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
    if (factsOf(summary) === factsOf(logged)) return;
    const both = { listed: described(summary, log), logged: described(logged, log) };
    finding = failed("finding-mislisted", fact("finding-mislisted-why", both));
  });
  return [fault ? failed(fault) : finding];
}

/** What the checks that this device made during play found wrong. */
const faultsSeen = (observed: Observed) => faultsOf(observed).map((fault) => failed(fault));

const CUT = warned("finding-cut", "fair-cut");

function ownPart(log: Log, observed: Observed | undefined, ownSeat?: number): Finding[] {
  if (!log.shuffle) return [];
  let isKept = true;
  const fault = observed && faultIn(() => isKept = keptItsPromises(observed, log.shuffle!));
  if (fault) return [failed(fault)];
  if (!isKept) return [CUT];
  if (ownSeat !== undefined) return [passed("finding-own", "finding-own-why")];
  const names = log.opened.seats.filter((seat) => addedBy(log, seat).value).map(({ name }) => name);
  const why = observed
    ? fact(observed.value ? "fair-left-out" : "fair-no-part")
    : fact("finding-no-note", { count: MOST_OBSERVED });
  return [
    unknown("finding-chosen", fact("finding-chosen-why", { why, names, count: names.length })),
  ];
}

/** The seats whose number was sealed and never opened. */
const heldBack = (log: Log) =>
  log.opened.seats.filter((seat) => addedBy(log, seat).commitment && !addedBy(log, seat).value);

function unknowns(log: Log, status: Log["status"], hasReceipts: boolean): Finding[] {
  const found = heldBack(log).map(({ name }) =>
    unknown(fact("finding-unopened", { name }), "finding-unopened-why")
  );
  if (log.status === "running") found.push(unknown("finding-rest", "finding-rest-why"));
  if (status === "abandoned") found.push(unknown("finding-abandoned", "finding-abandoned-why"));
  if (!hasReceipts) found.push(unknown("finding-real", "finding-real-why"));
  return [...found, ...log.opened.day ? [BOT_MOVES] : [], LEGAL_MOVES];
}

const TOO_EARLY = unknown("fair-too-early");
const WITHHELD = warned("fair-withheld");

function answerFor(log: Log, status: Log["status"], now: number, ownSeat?: number): Finding {
  const { day } = log.opened;
  if (isYetToCome(day, now)) return unknown("fair-unsure-day");
  if (!log.rounds.length) {
    if (log.status !== "running") return unknown("fair-no-cards");
    return status === "abandoned" ? unknown("fair-abandoned") : TOO_EARLY;
  }
  if (!day && (ownSeat === undefined || heldBack(log).length)) return unknown("fair-unsure");
  if (status === "abandoned") return passed("fair-yes-until");
  return passed(log.status === "running" ? "fair-yes-so-far" : "fair-yes");
}

/** A host may keep to itself only deals that others may still be playing: a Daily's, or shared. */
export const mayBeSecret = ({ locked, day, night }: MatchSummary) =>
  locked && (day !== null || night !== null);

export const isOverdue = ({ day, started }: MatchSummary, now: number) =>
  now - (day ? Date.parse(day) : started) > 2 * DAY_MS;

function withoutProof({ match, summary, receipts, withheld, now }: Evidence): Finding {
  if (!summary) return receipts.length ? lost(match) : unknown("fair-no-match");
  if (mayBeSecret(summary)) {
    return isOverdue(summary, now) ? overdue(match) : unknown("fair-locked");
  }
  return withheld ? WITHHELD : receipts.length ? lost(match) : TOO_EARLY;
}

/** With `ofEarlier` it is about the match that had this number before, if there was one. */
export function auditMatch(evidence: Evidence, ofEarlier = false): MatchAudit {
  const { match, summary, file, withheld, receipts, now } = evidence;
  if (!summary || !file) {
    const [instead, seen] = [withoutProof(evidence), evidence.observed.flatMap(faultsSeen)];
    const findings = seen.length && instead.state === "warned" ? [...seen, instead] : seen;
    return { answer: answerFrom(findings, instead), findings, summary, loose: receipts };
  }

  const { log, heads, faults } = verify(file, null, summary.status === "running" || withheld);
  const isWhole = summary.status !== "running" && !withheld;
  const findings = [...faults].map(([name, fault]) => fault ? failed(fault) : pass(name, log!));
  if (!log) {
    const answer = answerFrom(findings, TOO_EARLY);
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
  else if (observed?.cut) findings.push(CUT);
  else if (held.some(({ version }) => version === log.events.length)) {
    findings.push(pass("receipts", log));
  } else if (held.length) findings.push(passed("finding-part-kept", "finding-kept-why"));
  if (withheld && !mayBeSecret(summary)) findings.push(WITHHELD);
  else if (withheld && isOverdue(summary, now)) findings.push(overdue(match));
  findings.push(...seen, ...ownPart(log, observed, ownSeat));
  if (!withheld) findings.push(...listing(summary, log));
  const watched = observed && Object.keys(observed.verdicts).length > 0 && !observed.cut;
  if (watched && !seen.length && held.length && !lacking.length) {
    findings.push(passed("finding-seen"));
  }
  if (isYetToCome(log.opened.day, now)) findings.push(WRONG_DAY);
  if (others.length) findings.push(unknown(fact("fair-reused", { match }), "fair-reused-why"));
  findings.push(...unknowns(log, summary.status, held.length > 0));
  const proof = isWhole ? { ...file, receipts: held.map(plain) } : null;
  const answer = answerFrom(findings, answerFor(log, summary.status, now, ownSeat));
  return { answer, findings, summary, log, ownSeat, proof, loose: proof ? lacking : receipts };
}
