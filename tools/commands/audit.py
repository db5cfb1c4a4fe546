import sys
from collections.abc import Iterator
from datetime import date, datetime
from functools import partial
from pathlib import Path

import click
from msgspec import structs
from rich.console import Console
from rich.progress import Progress

from client.protocol.chain import Receipt
from client.protocol.names import printable
from client.verifier.report import Report
from client.verifier.whole import BadProof, audit_proof
from client.wording import counted
from engine.log.rows import Damaged
from engine.log.streams import Kind, kind_of, number_of
from engine.registry import GAMES
from host.log.database import reading
from host.runtime.workers import cores
from host.surroundings import Surroundings
from tools.arguments import database, json_flag
from tools.audit.files import BadReceipt, read_proof, read_receipts
from tools.audit.jobs import in_workers
from tools.audit.log import LogAudit
from tools.output import print_json
from tools.record_input import chunks_of
from tools.stored import explained
from tools.value_types import Day, WholeNumber

_MATCHES_WORTH_A_WORKER = 50
_FILE = click.Path(allow_dash=True)


class _MatchOrAdvice(WholeNumber):
    name = "match's number (a proof's file goes after --proof)"


EXAMPLES = """\b
Examples:
  cardtable audit                          the whole log
  cardtable audit 12                       one match
  cardtable audit --proof match-12.json    one match, away from the host
  cardtable audit --date 2026-01-01 --receipt ana.jsonl
"""


@click.command("audit", epilog=EXAMPLES)
@click.argument("match", metavar="[MATCH]", type=_MatchOrAdvice(0, 2**62), required=False)
@database
@click.option("--date", "when", type=Day(), help="Only that day's Daily.")
@click.option("--proof", type=_FILE, metavar="FILE", help="A match's proof. It needs no database.")
@click.option(
    "--receipt",
    "files",
    type=_FILE,
    metavar="FILE",
    multiple=True,
    help="A guest's receipts; may be repeated.",
)
@json_flag
def command(
    match: int | None,
    db: Path,
    when: datetime | None,
    proof: str | None,
    files: tuple[str, ...],
    as_json: bool,
) -> None:
    """Check the log, the shuffles, the Dailies and their figures. The first fault is named."""
    day = when.date() if when else None
    if sum(given is not None for given in (match, day, proof)) > 1:
        raise click.UsageError("Give only one of MATCH, --date and --proof.")
    receipts = [receipt for file in files for receipt in _receipts_in(file)]
    with explained():
        try:
            if proof is not None:
                report = audit_proof(read_proof(chunks_of(proof)), receipts, Surroundings().now())
            else:
                report = _audit(db, day, match, receipts)
        except (Damaged, BadProof) as fault:
            if as_json:
                print_json({"ok": False, **_place_of(fault), "reason": str(fault)})
            click.echo(printable(str(fault)), err=True)
            sys.exit(1)
    if as_json:
        print_json({"ok": True, **structs.asdict(report)})
        return
    what = "The proof" if proof else f"Match {match}" if match else "The log"
    for line in _lines(report, day, f"The Daily of {day}" if day else what):
        click.echo(printable(line))


def _place_of(fault: Damaged | BadProof) -> dict[str, int | None]:
    place: dict[str, int | None] = {"match": None, "event": None}
    if isinstance(fault, Damaged):
        place["event"] = fault.version or None
        if kind := kind_of(fault.stream):
            place[kind.name.lower()] = number_of(fault.stream)
    return place


def _receipts_in(file: str) -> list[Receipt]:
    try:
        return list(read_receipts(chunks_of(file)))
    except BadReceipt as error:
        raise click.ClickException(printable(f"{file}, {error}")) from None


def _audit(path: Path, day: date | None, match: int | None, receipts: list[Receipt]) -> Report:
    console = Console(stderr=True)
    progress = Progress(console=console, transient=True, disable=not console.is_terminal)
    with reading(path) as db, progress:
        query = "SELECT CAST(max(stream) AS INTEGER) FROM events WHERE stream < ?"
        last = db.execute(query, [Kind.MATCH.streams.stop]).fetchone()[0]
        bar = progress.add_task("Auditing", total=last)
        workers = 1 if match else min(cores(), (last or 0) // _MATCHES_WORTH_A_WORKER)
        farm = partial(in_workers, path, workers=workers) if workers > 1 else None
        return LogAudit(db, day, receipts, lambda: progress.advance(bar), match).run(farm)


def _lines(report: Report, day: date | None, what: str) -> Iterator[str]:
    yield from report.checked
    for attempt in report.played:
        how = attempt.status + (", as practice" if attempt.practice else "")
        how += ", with hints or a bot's help" if attempt.helped else ""
        title = GAMES[attempt.game].title
        yield f"Match {attempt.match}, {title}: {attempt.name} scored {attempt.score} ({how})."
    if day and not report.played:
        yield f"Nobody played the Daily of {day} here."
    for left in report.abandoned:
        when = f"after round {left.round} was dealt" if left.round else "before its first deal"
        yield f"Match {left.match} was abandoned{f' by {left.by}' if left.by else ''} {when}."
    for held in report.withheld:
        how = "which had been committed to" if held.committed else "who made no commitment"
        yield f"Match {held.match} was shuffled without a value from {held.name}, {how}."
    if report.deals_in_play:
        waiting = counted(report.deals_in_play, "deal")
        yield f"Still being played, so not yet held to a seed: {waiting}."
    counts = {"match": report.matches, "deal": report.deals, "event": report.events}
    checked = ", ".join(counted(count, noun) for noun, count in counts.items())
    yield f"{what} is sound: {checked} and {counted(report.receipts, 'receipt')} checked."
