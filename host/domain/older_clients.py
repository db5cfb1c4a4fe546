"""What a client of an earlier edition is shown in place of what it could not read."""

from msgspec.structs import replace

from client.protocol.refusals import Refusal
from client.protocol.replies import MatchSummary
from client.protocol.screen import GameInfo, HostInfo, TableView
from engine.editions import EDITION, options_in_edition

UPGRADE_NOTICE = Refusal.UPGRADE().text


def check_edition(known: int, needed: int) -> None:
    if known < needed:
        raise Refusal.UPGRADE()


def host_in_edition(host: HostInfo, edition: int) -> HostInfo:
    if edition >= EDITION:
        return host
    return replace(host, games=tuple(_game_in_edition(game, edition) for game in host.games))


def _game_in_edition(game: GameInfo, edition: int) -> GameInfo:
    options = options_in_edition(game.options, edition)
    keys = {option.key for option in options}
    modes = (replace(m, free=tuple(key for key in m.free if key in keys)) for m in game.modes)
    return GameInfo(game.name, game.title, game.round_word, options, tuple(modes))


def unknown_match(match: MatchSummary) -> MatchSummary:
    return replace(match, options={}, totals=(), winners=(), locked=True, why_locked=UPGRADE_NOTICE)


def unknown_table(number: int) -> TableView:
    """An empty table, of a game that no client knows."""
    return TableView(
        id=number,
        game="unknown",
        mode="unknown",
        options={},
        level="steady",
        hints=False,
        day=None,
        stage="lobby",
        match=None,
        practice=False,
        seats=(),
        seat=None,
        leader=None,
        watchers=0,
        paused_by=None,
        abandoned=False,
        stand_in_after=None,
        requests=(),
        tally=(),
        shuffle=None,
    )
