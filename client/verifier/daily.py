"""What a Daily must be, beyond its cards. Each check gives its fault, or None."""

from datetime import date

from engine.bots.roster import choose_move
from engine.match import causes
from engine.match.daily import seat_order, utc_day
from engine.match.state import Match
from engine.options import DAILY
from engine.values import Move

# A Daily's date is read a moment before its first event is written, perhaps across midnight.
MOMENT = 60_000
DAY = 86_400_000


def opening_fault(match: Match, day: date) -> str | None:
    game, opened = match.game, match.opened
    bots = {seat.level for seat in opened.seats if not seat.player}
    if match.options != game.read_options(game.mode(DAILY).options) or bots - {game.daily_level}:
        return "this Daily does not have the Daily's options and bots"
    players = tuple(seat.player for seat in opened.seats)
    if players != seat_order(players):
        return "its lone player has another seat's cards than everyone else had"
    return date_fault(day, match.started, counts=bool(set(match.sat) - set(opened.practising)))


def date_fault(day: date, began: int, counts: bool) -> str | None:
    """A host that could name any date could choose among thousands of deals."""
    if day > utc_day(began) or (counts and day < utc_day(began - MOMENT)):
        return f"it counts as the Daily of {day}, and began on {utc_day(began)}"
    return None


def yet_to_come(day: date | None, now: int) -> str | None:
    """A fault to `audit`, whose user can see to the clock. To a guest's device it is a doubt."""
    if day and day > utc_day(now + DAY):
        return f"it is the Daily of {day}, which by this computer's clock is yet to come"
    return None


def bot_fault(before: Match, move: Move) -> str | None:
    game, level, seat = before.game, before.game.daily_level, move.seat
    chosen = choose_move(game.view(before.state, seat), level, before.daily_dice(seat) or 0)
    if game.decide(before.state, seat, chosen)[0] != move:
        return f"it is not the move that {level.title()} makes there"
    return None


def cause_fault(before: Match, move: Move, cause: str) -> str | None:
    if causes.is_token(cause):
        is_person = before.seats[move.seat].occupant.player
        return None if is_person else "a person made this move for a bot"
    if before.day and cause and causes.level_in(cause) != before.game.daily_level:
        return "another bot than the Daily's made this move"
    return None
