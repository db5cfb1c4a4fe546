"""Deals that several tables share, which nobody may read until every one of them has played.

That is so for the owner and the commands too, so it is asked where matches are read from the log.
"""

from sqlite_utils import Database

from host.domain.sources import ALL_ROUNDS

WITHHELD = """(
    SELECT match FROM shared_deals WHERE tag IN (
        SELECT tag FROM shared_deals GROUP BY tag HAVING count(*) < max(tables) OR count(rounds))
)"""
"""The matches, finished or not, whose deals another table has yet to play."""


def rounds_played(db: Database, tag: str) -> int:
    """How many rounds every table with these deals has finished or abandoned."""
    query = """SELECT CASE WHEN count(*) = max(tables) THEN coalesce(min(rounds), ?) ELSE 0 END
               FROM shared_deals WHERE tag = ?"""
    played: int = db.execute(query, [ALL_ROUNDS, tag]).fetchone()[0]
    return played


def open_rounds(db: Database, match: int) -> int:
    row = db.execute("SELECT tag FROM shared_deals WHERE match = ?", [match]).fetchone()
    return rounds_played(db, row[0]) if row else ALL_ROUNDS
