"""How each seat of a match did, and whose result that is.

The result at a table, lists, replays, boards, records, standings and nights all read these rows.
"""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.match import causes
from engine.match.events import Occupant
from engine.match.scores import Rounds, Scores, straight
from engine.match.state import Match, Seat

PersonOf = Callable[[str], str]
"""Gives the player that another has been merged into, or else that one."""


class Result(Struct, frozen=True):
    side: int
    player: str | None
    """Who made more than half of the seat's moves, or began the Daily in it and kept it.
    While the match runs, it is whoever is in the seat."""
    name: str
    """With no `player`: of the person or the bot that began in the seat."""
    level: str | None
    """With no `player`: of the bot that made most of the moves."""
    began: str | None
    kept: bool
    """The seat never changed hands."""
    helped: bool
    """By a hint or a stand-in, once the match is over."""
    total: int
    score: float | None = None
    """None unless the match has finished and, in duplicate, every other table has ended."""
    won: bool = False
    counts_for: str | None = None
    """Whose figures it goes into: its player's or, if it is a loss, those of whoever left it."""


def results_of(match: Match, person_of: PersonOf = str, shared: Scores = ()) -> tuple[Result, ...]:
    """By seat. `shared` has a duplicate match's scores, once they are known."""
    results = tuple(_unscored(match, seat, person_of) for seat in range(len(match.seats)))
    if match.status != "finished":
        return results
    scores = shared if match.opened.shared else straight(match.state.totals)
    return with_scores(results, scores, person_of)


def with_scores(
    results: Sequence[Result], scores: Scores, person_of: PersonOf
) -> tuple[Result, ...]:
    scored = [replace(result, score=None, won=False, counts_for=None) for result in results]
    counted: set[str] = set()
    # A person has one result in a match. It is their worst, or changing seats would pay.
    for seat in sorted(
        range(len(results)) if scores else (), key=lambda s: scores[results[s].side]
    ):
        result, score = results[seat], scores[results[seat].side]
        who = result.player or (result.began if score < 50 else None)
        if who and person_of(who) in counted:
            who = None
        counted.update([person_of(who)] if who else ())
        won = score == max(scores) > min(scores)
        scored[seat] = replace(result, score=score, won=won, counts_for=who)
    return tuple(scored)


def winners_of(results: Sequence[Result]) -> tuple[int, ...]:
    """The seats that won, which in a draw are all of them."""
    is_draw = not any(result.won or result.score is None for result in results)
    return tuple(seat for seat, result in enumerate(results) if result.won or is_draw)


def rounds_of(match: Match) -> Rounds:
    return tuple(verdict["points"] for verdict in match.game.round_verdicts(match.state))


def level_of(match: Match, index: int) -> str:
    """Of the bots that moved in a seat, the one that moved most, once the match is over."""
    seat = match.seats[index]
    moves = Counter({seat.occupant.level: seat.all_moves - sum(made for _, made in _people(seat))})
    for cause, made in seat.other_bots.items() if match.status != "running" else ():
        moves[seat.occupant.level] -= made
        moves[causes.level_in(cause)] += made
    return max(moves, key=moves.__getitem__)


def _unscored(match: Match, index: int, person_of: PersonOf) -> Result:
    seat, first, side = match.seats[index], match.opened.seats[index], match.sides[index]
    is_decided = match.status != "running" and seat.all_moves and not match.day
    who = _main_player(seat, person_of) if is_decided else seat.occupant
    if who and who.player:
        player, name, level = who.player, who.name, None
    else:
        player, name, level = None, first.name, level_of(match, index)
    kept, helped = index not in match.changed_seats, seat.helped and match.status != "running"
    total = match.state.totals[side]
    return Result(side, player, name, level, first.player, kept, helped, total)


def _people(seat: Seat) -> tuple[tuple[Occupant, int], ...]:
    return (*seat.earlier, (seat.occupant, seat.own_moves))


def _main_player(seat: Seat, person_of: PersonOf) -> Occupant | None:
    moves: Counter[str] = Counter()
    for occupant, made in _people(seat):
        if occupant.player:
            person = person_of(occupant.player)
            moves[person] += made
            if 2 * moves[person] > seat.all_moves:
                return occupant
    return None
