"""Getting the refusal `upgrade` through to the first release's `join --bot`.

That bot ignores every refusal of `Sit`, and tries again for ever. But when it finds itself at a
table with no seat it sends `Leave`, and a refusal of that it prints, and stops. So a client that
keeps asking for a table that it cannot know is shown an empty one, and is refused as it leaves.
"""

from weakref import WeakKeyDictionary

from client.protocol.refusals import Refusal
from host.domain.older_clients import unknown_table
from host.runtime.connection import Connection

_TRIES = 5


class Retries:
    def __init__(self) -> None:
        self._refused: WeakKeyDictionary[Connection, tuple[int, int]] = WeakKeyDictionary()
        """The table that each was last refused, and how many times running."""

    def note_refusal(self, connection: Connection, table: int) -> None:
        last, tries = self._refused.get(connection, (table, 0))
        tries = tries + 1 if last == table else 1
        self._refused[connection] = (table, tries)
        if tries >= _TRIES and connection.screen.table is None:
            connection.show(table=unknown_table(table))

    def check_leaving(self, connection: Connection) -> None:
        table, _ = self._refused.pop(connection, (0, 0))
        if table and connection.screen.table == unknown_table(table):
            connection.show(table=None)
            raise Refusal.UPGRADE()
