"""Tables' streams in the log, and more about each device.

The log's schema has room for the streams as it is. But an older host would take one for a match,
and it refuses a file that has a migration which it does not know.
"""

from sqlite_utils import Database

_DEVICE_COLUMNS = (
    "plays INTEGER NOT NULL DEFAULT 0",
    "label TEXT NOT NULL DEFAULT ''",
    "added INTEGER",
    "seen INTEGER",
)


def apply(db: Database) -> None:
    for column in _DEVICE_COLUMNS:
        db.execute(f"ALTER TABLE devices ADD COLUMN {column}")
