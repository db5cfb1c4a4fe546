"""Deals that several tables share, which nobody may read until every one of them has played.

That is so for the owner and the commands too, so it is asked where matches are read from the log.
Records and standings need not ask, since such a match has no score until then.
"""

from sqlite_utils import Database

from host.domain.sources import ALL_ROUNDS

_PLAYED = f"""SELECT coalesce(min(json_array_length(points)), {ALL_ROUNDS})
              FROM night_tables WHERE NOT ended AND tag ="""


def rounds_played(db: Database, tag: str) -> int:
    """How many rounds every table with these deals has finished or abandoned."""
    return int(db.execute(f"{_PLAYED} ?", [tag]).fetchone()[0])


def open_rounds(db: Database, match: int) -> int:
    tag = "SELECT tag FROM matches AS m JOIN night_tables AS t ON t.id = table_id WHERE m.id = ?"
    return int(db.execute(f"{_PLAYED} ({tag})", [match]).fetchone()[0])
