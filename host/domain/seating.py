"""Who will sit where at a table's next match."""

from msgspec import Struct

from client.protocol.refusals import Refusal
from engine.values import put

BOT_NAMES = ("Acorn", "Birch", "Cedar", "Dune", "Elm", "Fern", "Gorse", "Kelp", "Larch", "Moss")


class Seating(Struct, frozen=True):
    players: tuple[str | None, ...] = ()
    """A bot will take each seat that has none."""
    levels: tuple[str, ...] = ()
    """Of the bot that would take each seat, or stand in there."""

    @property
    def people(self) -> list[str]:
        return [player for player in self.players if player]

    def check(self, *seats: int) -> None:
        if max(seats) >= len(self.players):
            raise Refusal.NO_SEAT()

    def with_player(self, player: str, seat: int | None = None) -> "Seating":
        """With no seat named, they keep the one that they have, or take the first that is free."""
        if seat is None:
            if player in self.players:
                return self
            if None not in self.players:
                raise Refusal.TABLE_FULL()
            seat = self.players.index(None)
        self.check(seat)
        if self.players[seat] not in (None, player):
            raise Refusal.SEAT_TAKEN()
        return Seating(put(self.without(player).players, seat, player), self.levels)

    def without(self, player: str | None) -> "Seating":
        return Seating(tuple(None if p == player else p for p in self.players), self.levels)

    def swapped(self, seat: int, other: int) -> "Seating":
        self.check(seat, other)
        order = [{seat: other, other: seat}.get(s, s) for s in range(len(self.players))]
        return Seating(tuple(self.players[s] for s in order), tuple(self.levels[s] for s in order))

    def with_level(self, seat: int, level: str) -> "Seating":
        self.check(seat)
        return Seating(self.players, put(self.levels, seat, level))

    def resized(self, seats: int, level: str) -> "Seating":
        """New seats get that level, and whoever loses their seat takes a free one."""
        if len(self.people) > seats:
            raise Refusal.TOO_FEW_SEATS(people=len(self.people), seats=seats)
        seating = Seating(
            (self.players + (None,) * seats)[:seats], (self.levels + (level,) * seats)[:seats]
        )
        for player in filter(None, self.players[seats:]):
            seating = seating.with_player(player)
        return seating
