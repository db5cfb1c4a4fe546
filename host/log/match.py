"""What a match's events add up to. Live tables, replays and the audit share this one fold."""

from collections.abc import Iterator
from datetime import date

from msgspec import Struct
from msgspec.structs import replace
from sqlite_utils import Database

from client.protocol.replies import Status
from engine.cards import Hand
from engine.deal import daily_seed, deal
from engine.fairness import round_seed
from engine.game import AnyGame, State
from engine.registry import GAMES
from engine.values import Dealt, Event, Move, put
from host.log.events import (
    TABLE_EVENTS,
    Abandoned,
    HintTaken,
    MatchOpened,
    Occupant,
    Paused,
    Resumed,
    SeatChanged,
    ShuffleCommitted,
    ShuffleRevealed,
    StandInChanged,
    StandInDelaySet,
    decode,
)
from host.log.rows import Damaged, Head, Row, read_stream

_TABLE_EVENTS = frozenset(TABLE_EVENTS)
_INTERRUPTIONS = (Paused, SeatChanged, StandInChanged, StandInDelaySet)


def is_of_the_game(event: Event) -> bool:
    return type(event) not in _TABLE_EVENTS


class Seat(Struct, frozen=True):
    occupant: Occupant
    stood_in: bool = False
    helped: bool = False
    hints: int = 0
    hinted_at: int = 0
    moves: int = 0
    """Made in this round."""
    done: str = ""
    """The token of the last move that a person made here."""

    @property
    def is_bot(self) -> bool:
        return self.occupant.player is None or self.stood_in


class Match(Struct, frozen=True):
    head: Head
    opened: MatchOpened
    started: int
    game: AnyGame
    state: State
    seats: tuple[Seat, ...]
    sat: dict[str, int]
    """Everyone who has held a seat, and the last that they held."""
    saw: dict[str, int]
    """Everyone who has held a seat in this round, and so has seen its hand."""
    changed_seats: frozenset[int] = frozenset()
    asked: dict[int, int] = {}
    """The seats that may move, each with the version since which it has been able to."""
    commitments: tuple[str | None, ...] | None = None
    values: tuple[str | None, ...] | None = None
    interruptions: int = 0
    """Pauses, stand-ins and changes of seat, which no rule of a game bounds."""
    paused_by: str | None = None
    stand_in_after: int | None = None
    abandoned: Abandoned | None = None

    @property
    def id(self) -> int:
        return self.head.stream

    @property
    def status(self) -> Status:
        if self.abandoned:
            return "abandoned"
        return "finished" if self.state.phase == "finished" else "running"

    @property
    def shuffling(self) -> bool:
        return self.opened.day is None and self.values is None

    def seat_of(self, player: str | None) -> int | None:
        seat = self.sat.get(player or "")
        return seat if seat is not None and self.seats[seat].occupant.player == player else None

    def hands_for(self, round_number: int, link: str | None) -> tuple[Hand, ...]:
        if self.opened.day:
            seed = daily_seed(self.game.name, date.fromisoformat(self.opened.day), round_number)
        else:
            seed = round_seed(link or "", self.values or ())
        return deal(seed, round_number, self.state.seats)

    def after(self, event: Event, row: Row) -> "Match":
        head = Head(row.stream, row.version, row.hash)
        if type(event) in _TABLE_EVENTS:
            match = self._after_table_event(event, row.version)
            count = self.interruptions + isinstance(event, _INTERRUPTIONS)
            return replace(match, head=head, interruptions=count)
        state = self.game.evolve(self.state, event)
        seats, saw, mover = self.seats, self.saw, None
        if isinstance(event, Move):
            mover, seat = event.seat, seats[event.seat]
            moved = replace(seat, moves=seat.moves + 1, done=row.cause or seat.done)
            seats = put(seats, mover, moved)
        elif isinstance(event, Dealt):
            seats = tuple(replace(seat, moves=0) for seat in seats)
            saw = _people(tuple(seat.occupant for seat in seats))
        asked = {
            index: row.version if index == mover else self.asked.get(index, row.version)
            for index in self.game.may_move(state)
        }
        return replace(self, head=head, state=state, seats=seats, saw=saw, asked=asked)

    def _after_table_event(self, event: Event, version: int) -> "Match":
        match event:
            case ShuffleCommitted(commitments=commitments):
                return replace(self, commitments=commitments)
            case ShuffleRevealed(values=values):
                return replace(self, values=values)
            case SeatChanged(seat=index, occupant=occupant):
                arrival = {occupant.player: index} if occupant.player else {}
                return replace(
                    self._with_seat(index, occupant=occupant, stood_in=False, done=""),
                    sat=self.sat | arrival,
                    saw=self.saw | arrival,
                    changed_seats=self.changed_seats | {index},
                )
            case StandInChanged(seat=index, standing_in=standing_in):
                return self._with_seat(index, stood_in=standing_in, helped=True)
            case HintTaken(seat=index):
                hints = self.seats[index].hints + 1
                return self._with_seat(index, hints=hints, hinted_at=version, helped=True)
            case StandInDelaySet(seconds=seconds):
                return replace(self, stand_in_after=seconds)
            case Paused(player=player):
                return replace(self, paused_by=player)
            case Resumed():
                return replace(self, paused_by=None)
            case Abandoned():
                return replace(self, abandoned=event, paused_by=None, asked={})
        return self

    def _with_seat(self, index: int, **changes: object) -> "Match":
        return replace(self, seats=put(self.seats, index, replace(self.seats[index], **changes)))


def _people(occupants: tuple[Occupant, ...]) -> dict[str, int]:
    return {occupant.player: seat for seat, occupant in enumerate(occupants) if occupant.player}


def begin(opened: MatchOpened, row: Row) -> Match:
    game = GAMES[opened.game]
    return Match(
        head=Head(row.stream, row.version, row.hash),
        opened=opened,
        started=row.at,
        game=game,
        state=game.start(game.read_options(opened.options)),
        seats=tuple(Seat(occupant) for occupant in opened.seats),
        sat=_people(opened.seats),
        saw=_people(opened.seats),
    )


def replay(db: Database, stream: int) -> Iterator[tuple[Row, Event, Match]]:
    """Each event of a stored match, with the match as it then stood. Raises Damaged."""
    match = None
    for row in read_stream(db, stream):
        try:
            event = decode(match.game.name if match else None, row.name, row.schema, row.data)
            if match:
                match = match.after(event, row)
            elif isinstance(event, MatchOpened):
                match = begin(event, row)
            else:
                raise ValueError("a match must begin by being opened")
        except (ValueError, LookupError) as error:
            raise Damaged(stream, row.version, f"it cannot be applied: {error}") from None
        yield row, event, match
    if match is None:
        raise Damaged(stream, 1, "it is missing or out of place")


def load(db: Database, stream: int) -> Match:
    for _, _, match in replay(db, stream):  # noqa: B007
        pass
    return match
