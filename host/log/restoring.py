"""Putting a backup in the database's place.

All is made ready in files of other names, and one rename then swaps them. So a restore that is
killed leaves either the old database or the new one.
"""

import os
import shutil
import sqlite3
import sys
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from engine.log.rows import Damaged
from host.log.copies import check_whole, copies_of, unused_name
from host.log.database import (
    Database,
    DatabaseDamaged,
    DatabaseError,
    NotOurs,
    beside,
    companions,
    connect_to_read,
    copy,
    flush,
    reading,
    replacing,
)
from host.log.projections import rebuild
from host.log.shut_out import Carried, carry_over
from migrations import APPLICATION_ID, MIGRATIONS, projections

_KEPT = ".before-restore-"


class Contents(Struct, frozen=True):
    matches: int
    written: datetime
    """When the host last noted a name or a match."""
    damaged: list[Damaged]


class Restored(Struct, frozen=True):
    kept: Path | None
    carried: Carried


def examine(file: Path) -> Contents:
    """Raises DatabaseError unless a host could run on it."""
    advice = "choose another ('cardtable restore' lists the automatic copies)"
    if not file.is_file():
        raise DatabaseError(f"There is no file at {file}; {advice}.")
    try:
        with reading(file) as db:
            damaged = check_whole(db, file)
            query = """SELECT count(*) FILTER (WHERE name = 'match_started'), max(at)
                       FROM events WHERE stream = 0"""
            matches, written = db.execute(query).fetchone()
    except NotOurs:
        raise DatabaseError(f"{file} is not a cardtable backup; {advice}.") from None
    except (DatabaseDamaged, Damaged):
        raise DatabaseError(f"The backup {file} is damaged; {advice}.") from None
    return Contents(matches, datetime.fromtimestamp(written / 1000), damaged)


def check_replaceable(path: Path) -> None:
    """A file that is too damaged to say whose it is may be replaced, since it is kept."""
    if path.exists() and not path.is_file():
        raise NotOurs(path)
    with suppress(sqlite3.Error, UnicodeError), closing(connect_to_read(path)) as db:
        names = db.table_names()
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if not ours and set(names) - {MIGRATIONS.migrations_table} and "signatures" not in names:
            raise NotOurs(path)


def restore(file: Path, path: Path, now: datetime) -> Restored:
    path = path.resolve()
    ready = Path(f"{path}.restoring")
    with replacing(path):
        _clear_up(path)
        try:
            carried = _prepare(file, ready, path)
            kept = _keep(path, now)
            for companion in companions(path):
                companion.unlink(missing_ok=True)
            _move(ready, path)
        finally:
            _clear_up(path)
    return Restored(kept, carried)


def _clear_up(path: Path) -> None:
    for file in beside(path, ".restoring"):
        file.unlink()


def _prepare(file: Path, ready: Path, path: Path) -> Carried:
    with reading(file) as db:
        copy(db, ready)
    kept = [each for each in beside(path, _KEPT) if each.suffix == ".db"]
    others = [*(each.path for each in copies_of(path)), *kept]
    others.sort(key=lambda other: other.stat().st_mtime, reverse=True)
    with closing(Database(sqlite3.connect(ready), execute_plugins=False)) as db:
        old = "unlinked" not in db.table_names()
        with db.atomic():
            MIGRATIONS.apply(db)
        if not projections.are_current(db):
            rebuild(db)
        with db.atomic():
            return carry_over(db, path, others, old)


def _keep(path: Path, now: datetime) -> Path | None:
    """Byte for byte, since it may be damaged."""
    kept = unused_name(f"{path}{_KEPT}", now)
    for suffix in ("-wal", ""):
        if (file := Path(f"{path}{suffix}")).exists() and file.stat().st_size:
            partial = Path(f"{path}.restoring-kept")
            partial.touch(0o600)
            shutil.copyfile(file, partial)
            _move(partial, Path(f"{kept}{suffix}"))
    return kept if kept.exists() else None


def _move(file: Path, target: Path) -> None:
    """So that even a power cut leaves it whole under one name or the other."""
    flush(file)
    if sys.platform == "win32":
        file.replace(target)
    else:
        if os.geteuid() == 0:
            # A host that runs as a service could not open a file of root's.
            owner = target.parent.stat() if not target.exists() else target.stat()
            with suppress(OSError):
                os.chown(file, owner.st_uid, owner.st_gid)
        file.replace(target)
        # Some file systems cannot flush a folder.
        with suppress(OSError):
            folder = os.open(target.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)
