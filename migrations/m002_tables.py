"""The log holds tables' streams beside matches'.

The schema has room for them as it is. This migration is here so that an older host, which would
take a table's stream for a match, refuses the file.
"""

from sqlite_utils import Database


def apply(db: Database) -> None:
    pass
