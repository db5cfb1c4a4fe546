"""Opening the database file: whose it is, who else has it, and bringing it up to date."""

import errno
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from sqlite_utils import Database as Database

from engine.log.rows import Damaged
from engine.log.streams import HOST_STREAM
from engine.words import Fact
from host.log.checkpoints import checkpoint
from host.log.links import links_file
from migrations import APPLICATION_ID, MIGRATIONS, projections

_PAGES_AT_ONCE = 256


class DatabaseError(Exception):
    """Its text is one sentence for the user."""


def cause_of(error: sqlite3.Error | OSError) -> Fact:
    """By the system's name for it, since its own sentence is in one language."""
    name = getattr(error, "sqlite_errorname", errno.errorcode.get(getattr(error, "errno", 0)))
    return Fact("host-cause", {"error": name or type(error).__name__})


class NotOurs(DatabaseError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is not a cardtable database; name another file with --db.")


class DatabaseDamaged(DatabaseError):
    """`copies.with_advice` says which copy to restore."""

    def __init__(self, path: Path, how: str = "is damaged", or_else: str = "") -> None:
        super().__init__(path, how, or_else)
        self.path, self.how, self._or_else = path, how, or_else

    def advising(self, advice: str) -> str:
        return f"The database {self.path} {self.how}; {advice}{self._or_else}."

    def __str__(self) -> str:
        return self.advising("restore a backup with 'cardtable restore'")


def copies_folder(path: Path) -> Path:
    return Path(f"{path.resolve()}.copies")


def _has_copies(path: Path) -> bool:
    return any(copies_folder(path).glob("*.db"))


def check_not_lost(path: Path) -> None:
    """A host that began afresh there would in time thin out the copies of what was lost."""
    if _has_copies(path) and not (path.is_file() and path.stat().st_size):
        how = "is empty" if path.is_file() else "is missing"
        raise DatabaseDamaged(path, how, ", or start afresh with 'cardtable reset'")


def _connect(path: Path, mode: str) -> Database:
    # Path.as_uri would make a Windows share's server the URI's authority, which SQLite refuses.
    uri = f"file:{quote(bytes(path.resolve()), safe='')}?{mode}"
    # The host waits on the event loop, so it must not wait long for another program's lock.
    connection = sqlite3.connect(uri, uri=True, timeout=0.25)
    return Database(connection, execute_plugins=False)


def connect_to_read(path: Path) -> Database:
    # A reader of a WAL database needs to make files beside it, unless told that it cannot change.
    frozen = not os.access(path.parent, os.W_OK) and not Path(f"{path}-wal").exists()
    db = _connect(path, "immutable=1" if frozen else "mode=ro")
    db.execute("PRAGMA busy_timeout = 5000")
    return db


def _is_blank(db: Database) -> bool:
    return set(db.table_names()) <= {MIGRATIONS.migrations_table} and not MIGRATIONS.applied(db)


def _check_ours(db: Database, path: Path) -> None:
    if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
        raise DatabaseDamaged(path) if _has_copies(path) else NotOurs(path)
    with closing(Database(memory=True, execute_plugins=False)) as blank:
        known = {migration.name for migration in MIGRATIONS.pending(blank)}
    if any(migration.name not in known for migration in MIGRATIONS.applied(db)):
        raise DatabaseError(f"{path} was written by a newer cardtable; upgrade to open it.")


def is_damage(error: Exception) -> bool:
    if isinstance(error, UnicodeDecodeError):
        # SQLite's complaint quotes the damaged bytes, and Python fails to decode that.
        return error.object.startswith(b"malformed database schema")
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, sqlite3.Error) and (
        code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
        or str(error).startswith(("Could not decode", "unsupported file format"))
    )


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_NOTADB and not _has_copies(path):
            raise NotOurs(path) from None
        if is_damage(error):
            raise DatabaseDamaged(path) from None
        if isinstance(error, UnicodeDecodeError):
            raise
        advice = "check it and its folder"
        raise DatabaseError(f"Cannot use the database {path} ({error}); {advice}.") from None


@contextmanager
def needing_the_hosts_stream(path: Path) -> Iterator[None]:
    """Any other stream can be set aside, but without that one the database is of no use."""
    try:
        yield
    except Damaged as damage:
        if damage.stream != HOST_STREAM:
            raise
        raise DatabaseDamaged(path, f"is damaged ({str(damage).rstrip('.')})") from None


@contextmanager
def reading(path: Path) -> Iterator[Database]:
    """One consistent, read-only snapshot, whether or not a host is running."""
    check_not_lost(path)
    if not path.is_file():
        raise DatabaseError(f"There is no database at {path}; host a table first, or use --db.")
    with _explained(path), closing(connect_to_read(path)) as db:
        db.execute("BEGIN")
        _check_ours(db, path)
        yield db


def path_of(db: Database) -> Path | None:
    """None for a database in memory."""
    name = db.execute("PRAGMA database_list").fetchone()[2]
    return Path(name) if name else None


def _lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


def _is_locked(db: sqlite3.Connection, *statements: str) -> bool:
    try:
        for statement in statements:
            db.execute(statement).fetchall()
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return True
    return False


def _is_open_elsewhere(path: Path) -> bool:
    """Whoever has a WAL database open holds a shared lock on it, which cannot be deleted."""
    # No host runs on a file that is too damaged to say.
    with (
        suppress(sqlite3.DatabaseError, UnicodeDecodeError),
        closing(_connect(path, "mode=rw")) as db,
    ):
        return _is_locked(db.conn, "PRAGMA locking_mode = EXCLUSIVE", "BEGIN EXCLUSIVE")
    return False


def is_hosted(path: Path) -> bool:
    if not _lock_file(path).exists():
        return _is_open_elsewhere(path)
    with _explained(path), closing(sqlite3.connect(_lock_file(path), timeout=0)) as lock:
        return _is_locked(lock, "PRAGMA schema_version")


@contextmanager
def _sole_use(path: Path, briefly: bool = False) -> Iterator[None]:
    """SQLite's own lock on a second file, which every system frees when a process dies."""
    advice = "stop it first, or name another file with --db"
    # If the file was deleted under a running host, a new one would lock nobody out.
    if not (briefly or _lock_file(path).exists()) and _is_open_elsewhere(path):
        raise DatabaseError(f"Another host or program has {path} open; {advice}.")
    # It waits only long enough for `is_hosted` to look.
    with closing(sqlite3.connect(_lock_file(path), timeout=0.1, isolation_level=None)) as lock:
        if _is_locked(lock, "PRAGMA journal_mode = OFF", "BEGIN EXCLUSIVE"):
            raise DatabaseError(f"Another host is running on {path}; {advice}.")
        yield


def _create_private(path: Path, called: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.is_file():
            os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    except OSError as error:
        raise DatabaseError(f"Cannot write {called} ({error.strerror}); choose another.") from None


@contextmanager
def writing(path: Path, *, briefly: bool = False) -> Iterator[Database]:
    """The database for one host alone, created or migrated as needed.

    A command that writes `briefly` minds a host, and not a database browser that has it open.
    """
    check_not_lost(path)
    _create_private(path, path)
    with _explained(path), needing_the_hosts_stream(path):
        with closing(connect_to_read(path)) as db:
            if not (blank := _is_blank(db)):
                _check_ours(db, path)
        with _sole_use(path, briefly), closing(_connect(path, "mode=rw")) as db:
            path.chmod(0o600)
            db.execute("PRAGMA journal_mode = WAL").fetchall()
            db.execute("PRAGMA synchronous = FULL")
            # Each table rewrites its own last page, so rarer checkpoints have no more to copy.
            db.execute("PRAGMA wal_autocheckpoint = 5000").fetchall()
            # On macOS a plain fsync stops at the drive's cache.
            db.execute("PRAGMA fullfsync = ON")
            if pending := MIGRATIONS.pending(db):
                if not blank:
                    copy(db, path.with_name(f"{path.name}.before-{pending[0].name}"))
                with db.atomic():
                    MIGRATIONS.apply(db)
            try:
                yield db
            finally:
                # Closing does the same, but only if no other program has the file open.
                checkpoint(db)


def in_memory() -> Database:
    db = Database(memory=True, execute_plugins=False)
    db.execute("PRAGMA temp_store = MEMORY")
    MIGRATIONS.apply(db)
    projections.create_empty(db)
    return db


def copy(db: Database, target: Path, give_up: Callable[[], bool] = lambda: False) -> None:
    """A consistent copy in one file, which appears whole or not at all."""
    partial = target.with_name(f"{target.name}.{os.urandom(4).hex()}.partial")
    _create_private(partial, target)

    def after_some_pages(*_: int) -> None:
        if give_up():
            raise DatabaseError(f"The copy to {target} was given up.")
        # A table's own commit would wait behind one large flush at the end.
        flush(partial)

    try:
        with _explained(target), closing(sqlite3.connect(partial)) as connection:
            db.conn.backup(connection, pages=_PAGES_AT_ONCE, progress=after_some_pages)
            connection.execute("PRAGMA journal_mode = DELETE")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def flush(file: Path) -> None:
    """Never of a database that others use: closing any handle drops this process's locks on it."""
    with file.open("r+b") as opened:
        os.fsync(opened.fileno())


def check_pages(db: Database, path: Path) -> None:
    """That the file is sound as SQLite sees it. Whether the log in it is, the audit says."""
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise DatabaseDamaged(path)


def check_header(path: Path) -> None:
    """That the file is ours, even if it is too damaged or too new to be read."""
    if _has_copies(path):
        return
    with path.open("rb") as file:
        header = file.read(72)
    if header[68:] != APPLICATION_ID.to_bytes(4, "big"):
        # A new database's header may still be in its write-ahead log.
        with reading(path):
            pass


@contextmanager
def replacing(path: Path) -> Iterator[None]:
    """Meanwhile no host starts, and the file holds all of its write-ahead log that can be read."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _explained(path), _sole_use(path):
        # Being the last to close it is also what moves that log into it.
        if _is_open_elsewhere(path):
            raise DatabaseError(f"Another program has {path} open; close that first.")
        yield


def beside(path: Path, *suffixes: str) -> list[Path]:
    """The files whose names begin with the database's and one of these."""
    starts = tuple(path.name + suffix for suffix in suffixes)
    return sorted(file for file in path.parent.iterdir() if file.name.startswith(starts))


def companions(path: Path) -> list[Path]:
    """What belongs to this very file, and would be wrong beside any other."""
    return [links_file(path), *(Path(f"{path}{end}") for end in ("-wal", "-shm", "-journal"))]


def delete(path: Path) -> None:
    """Delete a database, and every copy that was made of it unasked, unless a host has it."""
    check_header(path)
    path = path.resolve()
    with _explained(path), _sole_use(path):
        for file in (*beside(path, ".before-", ".restoring"), *companions(path)):
            file.unlink(missing_ok=True)
        path.unlink(missing_ok=True)
        # These go last, since they may be all that shows a damaged file to be ours.
        for file in copies_folder(path).glob("[0-9]*_????-??-??-??????.db*"):
            file.unlink()
        # It stays if its owner has put anything else in it.
        with suppress(OSError):
            copies_folder(path).rmdir()
    _lock_file(path).unlink(missing_ok=True)
