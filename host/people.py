"""The players that this host knows, by id, and which of them are connected."""

import asyncio
from itertools import count

from sqlite_utils import Database

from client.protocol.names import clean_name, name_key, numbered
from client.protocol.replies import Refused
from host.visitor import Visitor


class People:
    def __init__(self, db: Database) -> None:
        self.names: dict[str, str] = {}
        self.online: dict[str, Visitor] = {}
        self.lock = asyncio.Lock()
        """Held from choosing a name until it is stored, so that no two people get the same."""
        self._by_name: dict[str, str] = {}
        for player, name in db.execute("SELECT id, name FROM players"):
            self.remember(player, name)

    def remember(self, player: str, name: str) -> None:
        if player in self.names:
            self._by_name.pop(name_key(self.names[player]), None)
        self.names[player] = name
        self._by_name[name_key(name)] = player

    def called(self, name: str) -> str | None:
        return self._by_name.get(name_key(name))

    def free_name(self, typed: str, player: str | None, *, number_it: bool) -> str:
        name = clean_name(typed)
        if self.called(name) in (None, player):
            return name
        if not number_it:
            raise Refused("name_taken", f"Someone here is already called {name}.")
        others = (numbered(name, number) for number in count(2))
        return next(other for other in others if self.called(other) in (None, player))

    def known(self, player: str) -> str:
        if player not in self.names:
            raise Refused("no_player", "There is no such player here.")
        return player
