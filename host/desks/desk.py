"""What desks share: how a method is tied to its request, and who may ask."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from msgspec import Struct

from client.protocol.replies import Refused
from client.protocol.requests import Request
from host.tables.room import Room
from host.tables.table import Table
from host.visitor import Visitor

F = TypeVar("F", bound=Callable[..., Awaitable[object]])

NO_REPLY = object()
HEAVY = 40
"""The cost of a request that reads a whole match, or writes to disk outside one."""


class Route(Struct, frozen=True):
    answer: Callable[[Visitor, Any], Awaitable[object]]
    cost: int
    """How many messages it counts as, against the connection's rate."""
    for_strangers: bool


def answers(kind: type[Request], *, cost: int = 1, for_strangers: bool = False) -> Callable[[F], F]:
    def mark(method: F) -> F:
        method.__dict__["answers"] = (kind, cost, for_strangers)
        return method

    return mark


class Desk:
    def __init__(self, room: Room) -> None:
        self.room = room
        self.services = room.services

    def routes(self) -> dict[type[Request], Route]:
        return {
            mark[0]: Route(getattr(self, name), *mark[1:])
            for name, method in vars(type(self)).items()
            if (mark := getattr(method, "answers", None))
        }

    def farewell(self, visitor: Visitor) -> None:
        """Drop whatever was kept for a connection that has closed."""


def table_of(visitor: Visitor) -> Table:
    if visitor.table is None:
        raise Refused("no_table", "You are not at a table.")
    return visitor.table


def seat_of(visitor: Visitor, table: Table) -> int:
    seat = table.seat_of(visitor.me.player)
    if seat is None:
        raise Refused("not_seated", "You are only watching this table.")
    return seat


def check_leader(visitor: Visitor, table: Table) -> None:
    if table.leader != visitor.player():
        who = table.services.people.names.get(table.leader or "", "someone who is seated")
        raise Refused("not_leader", f"Only {who} can do that.")


def check_owner(visitor: Visitor) -> None:
    if not visitor.me.owner:
        raise Refused("not_owner", "Only the host's owner can do that.")
