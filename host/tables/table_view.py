"""A table as the people at it, and those in the lobby, are shown it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from client.protocol.screen import SeatRequest, SeatView, Shuffle, TableCard, TableView
from host.log.match import Match
from host.tables.seating import BOT_NAMES
from host.visitor import Visitor

if TYPE_CHECKING:
    from host.tables.table import Table


def table_card(table: "Table", player: str | None) -> TableCard:
    plan, names = table.seating.plan, table.services.people.names
    return TableCard(
        id=table.id,
        game=plan.game.name,
        mode=plan.mode.key,
        stage=table.stage,
        paused=bool(table.match and table.match.paused_by),
        people=tuple(names[person] for person in table.players if person),
        bots=table.players.count(None),
        mine=table.seat_of(player) is not None,
        practice=not table.stored,
    )


def table_views(table: "Table") -> Iterator[tuple[Visitor, TableView]]:
    if not table.visitors:
        return
    shared = _shared_view(table)
    practising = table.match.opened.practising if table.match else ()
    for visitor in table.visitors:
        player = visitor.me.player
        practice = shared.practice or player in practising
        yield visitor, replace(shared, seat=table.seat_of(player), practice=practice)


def _shared_view(table: "Table") -> TableView:
    plan, match, names = table.seating.plan, table.match, table.services.people.names
    day = (plan.day or table.services.around.today()).isoformat() if plan.daily else None
    return TableView(
        id=table.id,
        game=plan.game.name,
        mode=plan.mode.key,
        options=plan.options,
        level=plan.level,
        hints=plan.hints,
        day=match.opened.day if match else day,
        stage=table.stage,
        match=match.id if match and table.stored else None,
        practice=not table.stored or (match is None and plan.day is not None),
        seats=tuple(_seat_view(table, seat) for seat in range(len(table.players))),
        seat=None,
        leader=table.leader,
        watchers=sum(table.seat_of(visitor.me.player) is None for visitor in table.visitors),
        paused_by=names[match.paused_by] if match and match.paused_by else None,
        abandoned=bool(match and match.abandoned),
        stand_in_after=match.stand_in_after if match else None,
        requests=tuple(SeatRequest(p, names[p], seat) for p, seat in table.seat_requests.items()),
        tally=table.tally,
        shuffle=_shuffle(match, table.dealer.offered) if match and table.stored else None,
    )


def _seat_view(table: "Table", index: int) -> SeatView:
    player, match = table.players[index], table.match
    view = SeatView(
        player=player,
        name=table.services.people.names[player] if player else BOT_NAMES[index],
        level=match.seats[index].occupant.level if match else table.seating.levels[index],
        side=table.seating.plan.game.side(index),
        away=player is not None and not table.is_present(player),
    )
    if match is None:
        return view
    return replace(
        view,
        idle=table.dealer.idle and index in table.dealer.awaited(match),
        stood_in=match.seats[index].stood_in,
        ready=index in table.dealer.ready,
        hints=match.seats[index].hints,
    )


def _shuffle(match: Match, offered: dict[int, str]) -> Shuffle | None:
    tag, host = match.opened.tag, match.opened.commitment
    if host is None:
        return None
    so_far = tuple(offered.get(seat) for seat in range(len(match.seats)))
    if match.commitments is None:
        return Shuffle(tag, "commit", host, so_far, (None,) * len(so_far))
    if match.values is None:
        return Shuffle(tag, "reveal", host, match.commitments, so_far)
    return Shuffle(tag, "done", host, match.commitments, match.values)
