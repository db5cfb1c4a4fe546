"""The host's database, as commands open it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click
import msgspec

from client.protocol.replies import MatchSummary, Refused
from engine.log.rows import Damaged
from host.domain.sources import Viewer
from host.history.visible import source_of
from host.log.copies import with_advice
from host.log.database import Database, DatabaseError, needing_the_hosts_stream, reading
from host.log.projections import rebuild
from migrations import projections


@contextmanager
def explained() -> Iterator[None]:
    """Turn the host's own errors, each a sentence already, into the command's."""
    try:
        yield
    except DatabaseError as error:
        raise click.ClickException(with_advice(error)) from None
    except (Damaged, Refused) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def browsing(path: Path) -> Iterator[Database]:
    with explained(), reading(path) as db, needing_the_hosts_stream(path):
        if not projections.are_current(db):
            # The file stays as it is: this version's host has yet to open it.
            rebuild(db, "temp")
        try:
            yield db
        except msgspec.DecodeError:
            advice = "stop the host and run 'cardtable rebuild'"
            raise DatabaseError(f"The list of matches in {path} is damaged; {advice}.") from None


def is_todays_daily(match: MatchSummary) -> bool:
    return not source_of(match).is_open_to(Viewer(datetime.now(UTC).date()))


def check_no_spoiler(match: MatchSummary, spoil: bool) -> None:
    if is_todays_daily(match) and not spoil:
        raise click.ClickException(f"Match {match.id} is today's Daily; add --spoil to see it.")
