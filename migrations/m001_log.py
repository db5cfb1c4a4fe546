"""The event log, its signatures, and the keys that are kept apart from it."""

from sqlite_utils import Database

APPLICATION_ID = int.from_bytes(b"CARD", "big")

_TABLES = (
    """CREATE TABLE events (
        stream INTEGER NOT NULL,
        version INTEGER NOT NULL,
        name TEXT NOT NULL,
        schema INTEGER NOT NULL,
        at INTEGER NOT NULL,
        cause TEXT NOT NULL,
        data TEXT NOT NULL,
        salt BLOB NOT NULL,
        hash BLOB NOT NULL,
        PRIMARY KEY (stream, version)
    ) WITHOUT ROWID""",
    """CREATE TABLE signatures (
        stream INTEGER NOT NULL,
        version INTEGER NOT NULL,
        signature BLOB NOT NULL,
        PRIMARY KEY (stream, version)
    ) WITHOUT ROWID""",
    "CREATE TABLE secrets (name TEXT PRIMARY KEY, value BLOB NOT NULL)",
    """CREATE TABLE devices (
        key BLOB PRIMARY KEY,
        player TEXT NOT NULL,
        psk BLOB NOT NULL,
        owner INTEGER NOT NULL,
        removed INTEGER NOT NULL
    )""",
)


def apply(db: Database) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    for statement in _TABLES:
        db.execute(statement)
    for table in ("events", "signatures"):
        for change in ("update", "delete"):
            db.execute(
                f"CREATE TRIGGER {table}_refuse_{change} BEFORE {change.upper()} ON {table} "
                "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
            )
