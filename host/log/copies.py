"""The dated copies that a host keeps of its database: making, thinning out and checking them."""

import re
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct

from engine.log.rows import Damaged
from engine.words import Fact, worded
from host.domain.events import Founded
from host.log.database import (
    Database,
    DatabaseDamaged,
    DatabaseError,
    NotOurs,
    cause_of,
    check_pages,
    copies_folder,
    copy,
    reading,
)
from host.log.reading import host_events
from host.log.rows import read_stream

LATEST, DAYS, MONTHS = 3, 5, 4
"""Kept are the latest few, and the last one of each of the latest days and months with any."""
MOST_BYTES = 500_000_000
FEWEST = 2
"""So many are kept even if they are larger than that."""
SPARE_BYTES = 100_000_000
"""Left free on the disk, since a full one would pause every table."""

STAMP = "%Y-%m-%d-%H%M%S"
_NAME = re.compile(r"(\d+)_(\d{4}-\d\d-\d\d-\d{6})\.db")


class Copy(Struct, frozen=True):
    number: int
    """It orders them, since a computer's clock can go back."""
    made: datetime
    path: Path


def copies_of(path: Path) -> list[Copy]:
    """Newest first."""
    found = []
    for file in copies_folder(path).glob("*.db"):
        if named := _NAME.fullmatch(file.name):
            with suppress(ValueError):
                found.append(Copy(int(named[1]), datetime.strptime(named[2], STAMP), file))
    return sorted(found, key=lambda each: each.number, reverse=True)


def unused_name(start: str, now: datetime) -> Path:
    names = (Path(f"{start}{now:{STAMP}}{f'_{n}' if n > 1 else ''}.db") for n in count(1))
    return next(name for name in names if not name.exists())


class NoRoom(DatabaseError):
    def __init__(self, folder: Path) -> None:
        self.fact = Fact("host-copy-no-room", {"folder": str(folder)})
        super().__init__(worded(self.fact))


def check_room(path: Path, folder: Path) -> None:
    if shutil.disk_usage(folder).free < path.stat().st_size + SPARE_BYTES:
        raise NoRoom(folder)


def make_copy(path: Path, now: datetime, give_up: Callable[[], bool] = lambda: False) -> Path:
    """Only the running host may. A damaged database is not copied, and so displaces no copy."""
    folder = copies_folder(path)
    folder.mkdir(mode=0o700, exist_ok=True)
    for left_by_a_crash in folder.glob("*.partial*"):
        left_by_a_crash.unlink()
    check_room(path, folder)
    number = max((each.number for each in copies_of(path)), default=0) + 1
    target = folder / f"{number:04}_{now:{STAMP}}.db"
    with reading(path) as db:
        db.conn.set_progress_handler(give_up, 10_000)
        check_pages(db, path)
        copy(db, target, give_up)
    _thin_out(copies_of(path))
    return target


def _thin_out(copies: list[Copy]) -> None:
    wanted = set(copies[:LATEST])
    for period, most in (("%Y-%m-%d", DAYS), ("%Y-%m", MONTHS)):
        last_of: dict[str, Copy] = {}
        for each in copies:
            last_of.setdefault(each.made.strftime(period), each)
        wanted.update(list(last_of.values())[:most])
    size = 0
    for place, each in enumerate(copies):
        size += each.path.stat().st_size if each in wanted else 0
        if each not in wanted or (size > MOST_BYTES and place >= FEWEST):
            # On Windows, one that somebody is reading stays until the next time.
            with suppress(PermissionError):
                each.path.unlink()


def check_whole(db: Database, path: Path) -> list[Damaged]:
    """For a copy: raises if no host could run on it, and returns the streams it would set aside."""
    if db.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DatabaseDamaged(path)
    with path.open("rb") as file:
        # With any other "write version" in its header, SQLite reads a file and never writes it.
        if file.read(19)[18] not in (1, 2):
            raise DatabaseDamaged(path)
    if not {"events", "signatures", "secrets", "devices"} <= set(db.table_names()):
        raise DatabaseDamaged(path)
    # A host would make up a missing key, and be a stranger to its guests and to its own log.
    query = "SELECT name, value FROM secrets WHERE typeof(value) = 'blob' AND length(value) = 32"
    keys, own = dict(db.execute(query).fetchall()), [event for _, event in host_events(db)]
    if not keys.keys() >= {"noise", "signing", "deals"}:
        raise DatabaseDamaged(path)
    signing = Ed25519PrivateKey.from_private_bytes(keys["signing"]).public_key()
    if own[:1] != [Founded(signing.public_bytes_raw().hex())]:
        raise DatabaseDamaged(path)
    damaged = []
    for (stream,) in db.execute("SELECT DISTINCT stream FROM events").fetchall():
        try:
            for _ in read_stream(db, stream):
                pass
        except Damaged as damage:
            damaged.append(damage)
    return damaged


def is_good(file: Path) -> bool:
    with suppress(DatabaseError, Damaged), reading(file) as db:
        return not check_whole(db, file)
    return False


def _best_copy(path: Path) -> dict[str, str] | None:
    """When the newest good copy was made, and the command that restores it."""
    for each in copies_of(path):
        if is_good(each.path):
            command = f'cardtable restore "{each.path}" --db "{path}"'
            return {"made": f"{each.made:%Y-%m-%d %H:%M}", "command": command}
    return None


def with_advice(error: DatabaseError) -> str:
    """Its sentence, which for a damaged database names the newest good copy."""
    if isinstance(error, DatabaseDamaged) and (best := _best_copy(error.path)):
        advice = "restore its newest good copy, of {made}, with '{command}'"
        return error.advising(advice.format(**best))
    return str(error)


def why_not_copied(error: DatabaseError | OSError, path: Path) -> Fact:
    """For the owner's page."""
    if isinstance(error, NoRoom):
        return error.fact
    if isinstance(error, DatabaseDamaged):
        if best := _best_copy(path):
            return Fact("host-copy-restore", {"path": str(path), **best})
        return Fact("host-copy-damaged", {"path": str(path)})
    cause = error if isinstance(error, OSError) else error.__context__
    if isinstance(cause, OSError | sqlite3.Error) and not isinstance(error, NotOurs):
        place = getattr(cause, "filename", None) or path.parent
        return Fact("host-copy-unwritable", {"place": str(place), "error": cause_of(cause)})
    return Fact("host-copy-unreadable", {"path": str(path)})
