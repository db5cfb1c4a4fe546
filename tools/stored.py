"""The host's database, as commands open it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click
import msgspec

from client.protocol.replies import MatchSummary, Refused
from host.log.database import Database, DatabaseError, reading
from host.log.rows import Damaged
from migrations import projections


@contextmanager
def explained() -> Iterator[None]:
    """Turn the host's own errors, each a sentence already, into the command's."""
    try:
        yield
    except (DatabaseError, Damaged, Refused) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def browsing(path: Path) -> Iterator[Database]:
    with explained(), reading(path) as db:
        if not projections.are_present(db):
            raise DatabaseError(f"{path} has no list of matches; run a host once to rebuild it.")
        try:
            yield db
        except msgspec.DecodeError:
            advice = "drop its table 'matches', and run a host once to rebuild it"
            raise DatabaseError(f"The list of matches in {path} is damaged; {advice}.") from None


def is_todays_daily(match: MatchSummary) -> bool:
    return match.day is not None and match.day >= datetime.now(UTC).date().isoformat()


def check_no_spoiler(match: MatchSummary, spoil: bool) -> None:
    if is_todays_daily(match) and not spoil:
        raise click.ClickException(f"Match {match.id} is today's Daily; add --spoil to see it.")
