"""A table's rules between matches: opening, coming and going, arranging, and starting."""

from msgspec.structs import asdict, replace

from client.protocol import requests as ask
from client.protocol.refusals import Refusal
from engine.game import AnyGame
from engine.registry import game_at
from engine.values import Event
from host.domain import commands
from host.domain.config import config_from
from host.domain.events import MatchOpened, Occupant, ShuffleRevealed
from host.domain.match import PositionCopied
from host.domain.seating import BOT_NAMES, Seating
from host.domain.sources import Daily, DealSource
from host.domain.table_events import (
    Arrived,
    Closed,
    Configured,
    Left,
    Opened,
    Reopened,
    Seated,
    Shelved,
    Started,
    Unshelved,
)
from host.domain.table_state import Now, Table

# Opening, and putting away


def open_table(table: Table, command: commands.OpenTable, now: Now) -> list[Event]:
    return _opening(table, _first_seating(table, now, 0), now, command.wait_for)


def play_from(table: Table, command: commands.PlayFrom, now: Now) -> list[Event]:
    seating, game = _first_seating(table, now, command.seat), table.config.game
    start = _start(
        table, seating, table.config.source(now.today), now, game_at(game, command.rules)
    )
    return [*_opening(table, seating, now), *start, PositionCopied(command.state, command.original)]


def _first_seating(table: Table, now: Now, seat: int) -> Seating:
    seating = Seating().resized(table.config.seats, table.config.level)
    return seating.with_player(now.by, seat) if now.by else seating


def _opening(table: Table, seating: Seating, now: Now, wait_for: int | None = None) -> list[Event]:
    return [Opened(table.config, now.by, wait_for), Seated(seating), *_arrival(table, now)]


def put_away(table: Table, command: commands.PutAway, now: Now) -> list[Event]:
    return [Shelved() if table.running and table.config.stored else Closed()]


def unshelve(table: Table, command: commands.Unshelve, now: Now) -> list[Event]:
    return [Unshelved()]


# Coming and going


def sit(table: Table, request: ask.Sit, now: Now) -> list[Event]:
    player, arrival = now.player, _arrival(table, now)
    if table.match is None:
        return [*arrival, *_seated(table, table.seating.with_player(player, request.seat))]
    if table.seat_of(player) is not None:
        return arrival
    if _is_deserted(table, table.company):
        seating = _reseated(table, table.company).with_player(player, request.seat)
        return [Reopened(), *arrival, Seated(seating)]
    check_may_watch(table, now)
    raise Refusal.CAME_DURING_MATCH() if table.running else Refusal.CAME_AFTER_MATCH()


def watch(table: Table, request: ask.Watch, now: Now) -> list[Event]:
    check_may_watch(table, now)
    standing = [] if table.match else _seated(table, table.seating.without(now.by))
    return [*_arrival(table, now), *standing]


def check_may_watch(table: Table, now: Now) -> None:
    if not table.is_open_to(now.by, now.host.viewer(now.by)):
        raise Refusal.SPOILER()
    most = now.host.limits.watchers_per_table + len(table.players)
    if table.seat_of(now.by) is None and now.attendance.screens >= most:
        raise Refusal.TOO_MANY_WATCHERS()


def leave(table: Table, request: ask.Leave, now: Now) -> list[Event]:
    return departure(table, now.player)


def departure(table: Table, player: str) -> list[Event]:
    """Only a seat in a match stays theirs."""
    if player not in table.company:
        return []
    if table.match is None:
        return [Left(player), *_seated(table, table.seating.without(player))]
    remaining = tuple(other for other in table.company if other != player)
    # Otherwise those who were only watching would be left with nobody to lead.
    if _is_deserted(table, remaining):
        return [Left(player), Reopened(), Seated(_reseated(table, remaining))]
    return [Left(player)]


def _arrival(table: Table, now: Now) -> list[Event]:
    return [] if now.by is None or now.by in table.company else [Arrived(now.by)]


def _seated(table: Table, seating: Seating) -> list[Event]:
    return [] if seating == table.seating else [Seated(seating)]


def _is_deserted(table: Table, company: tuple[str, ...]) -> bool:
    return table.stage == "over" and any(table.players) and set(company).isdisjoint(table.players)


def _reseated(table: Table, company: tuple[str, ...]) -> Seating:
    """After a match, those who are still at the table keep their seats."""
    return replace(table.seating, players=tuple(p if p in company else None for p in table.players))


# The leader's


def check_leader(table: Table, now: Now) -> None:
    leader = table.leader(now.attendance.present)
    if leader != now.player:
        raise Refusal.NOT_LEADER(leader=now.host.name(leader)) if leader else Refusal.NO_LEADER()


def _check_may_start(table: Table, now: Now) -> None:
    check_leader(table, now)
    if table.running:
        raise Refusal.STARTED()


def _check_may_arrange(table: Table, now: Now) -> None:
    _check_may_start(table, now)
    if table.match:
        raise Refusal.NOT_IN_LOBBY()


def configure(table: Table, request: ask.Configure, now: Now) -> list[Event]:
    _check_may_arrange(table, now)
    config, seating = config_from(request.setup, now.today), table.seating
    if config.level != table.config.level or config.has_fixed_level:
        seating = replace(seating, levels=())
    return [Configured(config), *_seated(table, seating.resized(config.seats, config.level))]


def set_level(table: Table, request: ask.SetLevel, now: Now) -> list[Event]:
    _check_may_arrange(table, now)
    seating = table.seating.with_level(request.seat, request.level)
    if table.config.has_fixed_level:
        raise Refusal.DAILY_LEVEL(level=table.config.level.title())
    return _seated(table, seating)


def swap(table: Table, request: ask.Swap, now: Now) -> list[Event]:
    _check_may_arrange(table, now)
    return _seated(table, table.seating.swapped(request.seat, request.other))


def unseat(table: Table, request: ask.Unseat, now: Now) -> list[Event]:
    _check_may_arrange(table, now)
    table.seating.check(request.seat)
    return _seated(table, table.seating.without(table.players[request.seat]))


def reopen(table: Table, request: ask.Reopen, now: Now) -> list[Event]:
    _check_may_start(table, now)
    return [Reopened(), Seated(_reseated(table, table.company))] if table.match else []


def start(table: Table, request: ask.Start, now: Now) -> list[Event]:
    _check_may_start(table, now)
    source, seating = table.config.source(now.today), _reseated(table, table.company)
    # A rematch of a Daily is of that Daily, whatever the date has become since.
    if table.match and not table.match.source.is_shuffled:
        source = table.match.source
    return [*_seated(table, seating), *_start(table, seating, source, now, table.config.rules)]


def auto_start(table: Table, command: commands.AutoStart, now: Now) -> list[Event]:
    return _start(table, table.seating, table.config.source(now.today), now, table.config.rules)


def _start(
    table: Table, seating: Seating, source: DealSource, now: Now, game: AnyGame
) -> list[Event]:
    config, host, tag = table.config, now.host, now.entropy.hex()
    source.check_may_start(now.today)
    for player in seating.people:
        present = player in now.attendance.present
        source.check_may_play(host.viewer(player), host.name(player), present)
    seats = zip(source.seat_order(seating.players), seating.levels, BOT_NAMES, strict=False)
    opened = MatchOpened(
        tag=tag,
        table=table.id,
        opener=table.opener,
        game=game.name,
        mode=config.mode,
        options=asdict(game.read_options(config.options)),
        level=config.level,
        hints=config.hints,
        seats=tuple(Occupant(p, host.name(p) if p else bot, level) for p, level, bot in seats),
        day=source.day.isoformat() if isinstance(source, Daily) else None,
        commitment=host.link(tag, 0) if source.is_shuffled else None,
        practising=tuple(p for p in seating.people if source.is_practice_for(host.viewer(p))),
        rules=game.rules_version,
    )
    # Nobody can check the deals of a match that is not stored, so the host shuffles it alone.
    unshuffled = [] if config.stored else [ShuffleRevealed((None,) * len(opened.seats))]
    return [Started(), opened, *unshuffled]
