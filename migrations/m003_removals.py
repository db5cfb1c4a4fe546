"""Being removed becomes a fact about a person, in the log. It was known only from their devices.

Only a host can sign an event, so this lists those people, and the next start logs them.
"""

from sqlite_utils import Database


def apply(db: Database) -> None:
    db.execute(
        """CREATE TABLE unlogged_removals AS
           SELECT player FROM devices WHERE player != '' GROUP BY player HAVING min(removed)"""
    )
