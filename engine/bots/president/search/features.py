"""What the learned policy sees of a turn. Each fact is the number of a row of its weights.

It sees only what the seat knows: of another hand, its size. Cards are described mostly by what can
still beat them, so that one set of weights serves every pack and every option.
"""

from engine.bots.president.heuristics.judgement import revolution_gain, ways_to_answer
from engine.bots.president.position import Position
from engine.bots.president.rank_counts import PASS, below_rank, count, from_rank, held, weakest
from engine.bots.president.spot import Spot, makes_four, revolts

SIZES, GRADES, RANKS = 5, 16, 14


class _Layout:
    rows = 0

    def take(self, number: int) -> int:
        """The first of so many rows, for one kind of fact."""
        self.rows += number
        return self.rows - number


_layout = _Layout()
NOTHING = _layout.take(1)
NEIGHBOUR = _layout.take(6 * 3 * GRADES)
HOLDERS = _layout.take(2 * 10)
FEWEST = _layout.take(GRADES)
PILE_RULES = _layout.take(8)
CARD_RULES = _layout.take(8)
SWEEPERS = _layout.take(GRADES)
TOP = _layout.take(SIZES * GRADES)
SET_RANK = _layout.take(SIZES * RANKS)
SET_ABOVE = _layout.take(SIZES * GRADES)
SET_ANSWERS = _layout.take(SIZES * (GRADES + 3))
PLAY_RANK = _layout.take(2 * SIZES * RANKS)
PLAY_ANSWERS = _layout.take(2 * SIZES * GRADES)
PLAY_COST = _layout.take(SIZES * SIZES * 3)
CARDS_LEFT = _layout.take(3 * GRADES)
FLIP = _layout.take(GRADES)
ANY_OUTPUT = _layout.take(1)
OUTPUT = _layout.take(2 * SIZES)
ROWS = _layout.rows


def grade(number: int) -> int:
    """Exact up to 6, where one more matters most, and then in threes."""
    return min(number, 6 + (number - 4) // 3, GRADES - 1)


def sized(size: int) -> int:
    return min(size, SIZES - 1)


def neighbour_row(position: Position, seat: int, slot: int) -> int:
    """There is a slot for a lone rival, two for a pair of them, and three for more."""
    status = 2 if position.top and seat == position.layer else position.passed >> seat & 1
    return NEIGHBOUR + (slot * 3 + status) * GRADES + grade(count(position.hands[seat]))


def table_rows(position: Position, spot: Spot) -> tuple[int, ...]:
    """The others who hold cards (the next two, and the last), the pile and the rules."""
    holders, first, second, last, seat = 0, 0, 0, 0, position.turn
    for _ in range(position.seats - 1):
        seat = seat + 1 if seat + 1 < position.seats else 0
        if position.hands[seat]:
            holders, last = holders + 1, seat
            first = seat if holders == 1 else first
            second = seat if holders == 2 else second
    slot = 0 if holders == 1 else 1 if holders == 2 else 3
    above_top = count(from_rank(spot.unseen, weakest(spot.top) + 1)) if spot.top else 0
    return (
        neighbour_row(position, first, slot),
        neighbour_row(position, second, slot + 1) if holders > 1 else NOTHING,
        neighbour_row(position, last, slot + 2) if holders > 2 else NOTHING,
        HOLDERS + 2 * holders + min(position.best_free, 1),
        FEWEST + grade(spot.fewest),
        PILE_RULES + 4 * spot.step + 2 * position.skips + spot.fours_clear,
        CARD_RULES + 4 * position.locks_out + 2 * spot.wild + min(spot.barred, 1),
        SWEEPERS + grade(count(spot.unseen & 15 * spot.sweepers)),
        TOP + sized(count(spot.top)) * GRADES + grade(above_top),
    )


def set_rows(spot: Spot, rank: int, size: int) -> tuple[int, ...]:
    """All of a hand's cards of one rank."""
    special = held(spot.sweepers, rank) + 2 * held(spot.barred, rank)
    if special:
        answers = GRADES + special - 1
    elif size > 1:
        answers = grade(ways_to_answer(spot, rank, size))
    else:  # What answers a single card is all that is above it, so say what it can answer.
        answers = grade(count(below_rank(spot.unseen, rank)))
    return (
        SET_RANK + sized(size) * RANKS + rank,
        SET_ABOVE + sized(size) * GRADES + grade(count(from_rank(spot.unseen, rank + 1))),
        SET_ANSWERS + sized(size) * (GRADES + 3) + answers,
    )


def move_kind(spot: Spot, move: int) -> int:
    """Its size, and whether it opens. A pass is an answer of no cards."""
    return sized(count(move)) + (0 if spot.top else SIZES)


def move_rows(spot: Spot, move: int) -> tuple[int, ...]:
    kind, size, rest = move_kind(spot, move), count(move), spot.hand - move
    cards_left = CARDS_LEFT + 3 * grade(count(rest)) + (min(size, 1) if spot.top else 2)
    if move == PASS:
        return cards_left, PLAY_RANK, NOTHING, NOTHING, NOTHING
    rank = weakest(move)
    takes_pile = not spot.in_pile or makes_four(spot, rank, size)
    answers = 0 if takes_pile else ways_to_answer(spot, rank, size)
    wild = min(size - held(move, rank), 2)
    flip = NOTHING
    if revolts(spot, size):
        flip = FLIP + max(0, min(int(3 * revolution_gain(rest) + GRADES / 2), GRADES - 1))
    return (
        cards_left,
        PLAY_RANK + kind * RANKS + rank,
        PLAY_ANSWERS + kind * GRADES + grade(answers),
        PLAY_COST + (sized(size) * SIZES + sized(held(rest, rank))) * 3 + wild,
        flip,
    )
