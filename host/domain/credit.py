"""Whose result a seat's is. The result, lists, replays, records and standings all ask here."""

from collections import Counter
from collections.abc import Callable

from client.protocol.replies import Sitter
from engine.match.events import Occupant
from engine.match.state import Match, Seat
from host.domain.seating import BOT_NAMES


def credited(match: Match, person_of: Callable[[str], str]) -> tuple[Sitter, ...]:
    """By seat: the person who made more than half of its moves, or else a bot.

    A match that is still running has no result, and goes by who is in each seat.
    `person_of` gives the player that another was merged into, since their moves add up.
    """
    sitters = []
    for seat, bot in zip(match.seats, BOT_NAMES, strict=False):
        decided = match.status != "running" and seat.all_moves
        who = _main_player(seat, person_of) if decided else seat.occupant
        person = Sitter(who.player, who.name, None) if who and who.player else None
        sitters.append(person or Sitter(None, bot, seat.occupant.level))
    return tuple(sitters)


def _main_player(seat: Seat, person_of: Callable[[str], str]) -> Occupant | None:
    moves: Counter[str] = Counter()
    for occupant, made in (*seat.earlier, (seat.occupant, seat.own_moves)):
        if occupant.player:
            person = person_of(occupant.player)
            moves[person] += made
            if 2 * moves[person] > seat.all_moves:
                return occupant
    return None
