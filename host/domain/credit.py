"""Whose result a seat's is. The result, lists, replays, records and the tally all ask here."""

from collections import Counter
from collections.abc import Callable

from client.protocol.replies import Sitter
from host.domain.match import Match, Seat
from host.domain.seating import BOT_NAMES


def credited(match: Match, person_of: Callable[[str], str]) -> tuple[Sitter, ...]:
    """By seat: the person who made more than half of its moves, or else a bot.

    `person_of` gives the player that another was merged into, since their moves add up.
    """
    return tuple(
        _main_player(seat, person_of) or Sitter(None, BOT_NAMES[index], seat.occupant.level)
        for index, seat in enumerate(match.seats)
    )


def _main_player(seat: Seat, person_of: Callable[[str], str]) -> Sitter | None:
    moves: Counter[str] = Counter()
    for occupant, made in (*seat.earlier, (seat.occupant, seat.own_moves)):
        if occupant.player:
            person = person_of(occupant.player)
            moves[person] += made
            # Until its first move, a seat goes by whoever is in it.
            unplayed = not seat.all_moves and occupant is seat.occupant
            if 2 * moves[person] > seat.all_moves or unplayed:
                return Sitter(occupant.player, occupant.name, None)
    return None
