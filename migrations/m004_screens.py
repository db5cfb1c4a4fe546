"""Big screens that an owner has approved, and devices that an owner has unlinked.

A screen used to get a lasting key from any invite, so none that is stored can be trusted unless it
came with an owner's link. The others come in again by the invite or by knocking.
"""

from sqlite_utils import Database

_STATEMENTS = (
    "ALTER TABLE devices ADD COLUMN approved INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE devices ADD COLUMN beside BLOB",
    "DELETE FROM devices WHERE player = '' AND NOT owner",
    "UPDATE devices SET approved = 1 WHERE player = ''",
    "CREATE TABLE unlinked (key_hash BLOB PRIMARY KEY)",
    # These are now kept beside the database, so that no copy of it holds an owner's link.
    "DELETE FROM secrets WHERE name IN ('address', 'spare link')",
)


def apply(db: Database) -> None:
    for statement in _STATEMENTS:
        db.execute(statement)
