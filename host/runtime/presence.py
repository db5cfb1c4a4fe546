"""Who is connected, and which table each connection is shown."""

from collections.abc import Iterable

from host.runtime.connection import Connection

HOME = 0
"""In place of a table's number: the list of tables."""


class Presence:
    def __init__(self) -> None:
        self.connections: dict[Connection, int | None] = {}
        """Every open connection and its place. One that has not been let in has none."""
        self.playing: dict[str, Connection] = {}
        """Of each player's connections, the one that plays their seats."""
        self.last_playing: dict[str, bytes] = {}
        """The key of the device that last did so, which may have lost its connection since."""
        self._audiences: dict[int, dict[Connection, None]] = {}

    def add(self, connection: Connection) -> None:
        self.connections[connection] = None

    def remove(self, connection: Connection) -> None:
        self.put(connection, None)
        self.connections.pop(connection, None)
        self.stop_playing(connection)

    def stop_playing(self, connection: Connection) -> None:
        if self.playing.get(connection.me.player or "") is connection:
            del self.playing[connection.player()]

    def of_player(self, player: str) -> list[Connection]:
        return [c for c in self.connections if c.me.player == player and not c.closed]

    def of_device(self, key: bytes) -> list[Connection]:
        return [c for c in self.connections if c.key == key and not c.closed]

    def place_of(self, connection: Connection) -> int | None:
        return self.connections.get(connection)

    def at(self, place: int) -> Iterable[Connection]:
        return self._audiences.get(place, ())

    def put(self, connection: Connection, place: int | None) -> None:
        """Nothing happens to a connection that has been removed."""
        before = self.connections.get(connection, place)
        if before == place:
            return
        self.connections[connection] = place
        if before is not None:
            del self._audiences[before][connection]
            if not self._audiences[before]:
                del self._audiences[before]
        if place is not None:
            self._audiences.setdefault(place, {})[connection] = None
