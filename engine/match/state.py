"""What a match's events add up to. Live tables, replays and the audit share this one fold."""

from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from engine.bots.roster import seed_from
from engine.cards import Hand
from engine.deal import daily_seed, deal
from engine.fairness import round_seed
from engine.game import AnyGame, State
from engine.match import causes
from engine.match.events import (
    Abandoned,
    Claimed,
    HintTaken,
    MatchEvent,
    MatchOpened,
    Occupant,
    Paused,
    Resumed,
    SeatChanged,
    ShuffleCommitted,
    ShuffleRevealed,
    StandInChanged,
    StandInDelaySet,
    TakenBack,
)
from engine.registry import game_at
from engine.values import Dealt, Event, Move, put

Status = Literal["running", "finished", "abandoned"]

_INTERRUPTIONS = (Paused, SeatChanged, StandInChanged, StandInDelaySet)


class PositionCopied(MatchEvent, frozen=True):
    """A practice match takes up another where it stood. This is never stored."""

    state: State


class ClaimMade(Struct, frozen=True):
    seat: int
    hands: tuple[Hand, ...]
    """By seat, the cards that were still held."""


class Seat(Struct, frozen=True):
    occupant: Occupant
    stood_in: bool = False
    helped: bool = False
    hints: int = 0
    hinted_at: int = 0
    moves: int = 0
    """Made in this round."""
    moved_at: int = 0
    """The version of its last move, or of the last take-back if that is later."""
    all_moves: int = 0
    own_moves: int = 0
    """Made in the match by its present occupant in person."""
    earlier: tuple[tuple[Occupant, int], ...] = ()
    """Its earlier occupants, each with the moves that they made in person."""
    other_bots: dict[str, int] = {}
    """By cause, the moves made by another bot than the one that the seat names."""
    done: str = ""
    """The token of the last move that a person made here, even one that was taken back."""
    taken_back: int = 0
    """How many of its moves have been."""

    @property
    def is_bot(self) -> bool:
        return self.occupant.player is None or self.stood_in

    def after_move(self, version: int, cause: str) -> "Seat":
        if cause == causes.CLAIM:
            return replace(self, moved_at=version)
        in_person, others = causes.is_token(cause), self.other_bots
        if cause and not in_person:
            others = others | {cause: others.get(cause, 0) + 1}
        return replace(
            self,
            moves=self.moves + 1,
            moved_at=version,
            all_moves=self.all_moves + 1,
            own_moves=self.own_moves + in_person,
            other_bots=others,
            done=cause if in_person else self.done,
        )

    def back_to(self, then: "Seat", version: int) -> "Seat":
        """With the counts that it had `then`. Not `own_moves`, which are its occupant's."""
        return replace(
            self,
            moves=then.moves,
            moved_at=version,
            all_moves=then.all_moves,
            other_bots=then.other_bots,
        )

    def handed_to(self, occupant: Occupant) -> "Seat":
        earlier = (*self.earlier, (self.occupant, self.own_moves))
        return replace(
            self, occupant=occupant, earlier=earlier, own_moves=0, stood_in=False, done=""
        )


class Undoable(Struct, frozen=True):
    """A person's move, with what taking it back would restore."""

    move: Move
    version: int
    state: State
    seats: tuple[Seat, ...]
    asked: dict[int, int]
    earlier: "Undoable | None"
    """Their move before it, if that could be taken back next."""

    @property
    def seat(self) -> int:
        return self.move.seat


class Match(Struct, frozen=True):
    id: int
    """The number of its stream, or 0 for a match that is not stored."""
    started: int
    opened: MatchOpened
    game: AnyGame
    """Under the version of the rules that the match began with."""
    options: Struct
    sides: tuple[int, ...]
    """By seat, the index in the game's `totals` that it scores for."""
    day: date | None
    """A Daily's date. Any other match is shuffled."""
    state: State
    seats: tuple[Seat, ...]
    sat: dict[str, int]
    """Everyone who has held a seat, and the last that they held."""
    saw: dict[str, int]
    """Everyone who has held a seat in this round, and so has seen its hand."""
    version: int = 1
    """How many events it has had."""
    progress: int = 1
    """The version of the last event that was more than a hint."""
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
    claim: ClaimMade | None = None
    """The claim that ended the last round, until the next is dealt."""
    undoable: Undoable | None = None
    """The last move that a person made in this round, unless hidden cards were shown since."""
    taken_back: TakenBack | None = None
    """The last take-back, which came at the version `taken_back_at`."""
    taken_back_at: int = 0
    taken_back_unasked: bool = False
    """Somebody has taken back a move with nobody to ask."""

    @property
    def status(self) -> Status:
        if self.abandoned:
            return "abandoned"
        return "finished" if self.state.phase == "finished" else "running"

    @property
    def shuffling(self) -> bool:
        return self.values is None and self.day is None

    @property
    def rounds_over(self) -> int:
        return self.state.round - self.state.in_round

    @property
    def awaited(self) -> list[int]:
        """The seats of the people who owe a move."""
        return [seat for seat in self.game.turn(self.state) if not self.seats[seat].is_bot]

    @property
    def take_backs(self) -> int:
        return sum(seat.taken_back for seat in self.seats)

    @property
    def chain_tag(self) -> str:
        """Names the host's chain. The tables of a duplicate sitting have one between them."""
        return (self.opened.shared or self.opened).tag

    def seat_of(self, player: str | None) -> int | None:
        seat = self.sat.get(player or "")
        return seat if seat is not None and self.seats[seat].occupant.player == player else None

    def has_just_taken_back(self, seat: int) -> bool:
        """And has not moved since."""
        last = self.taken_back
        return bool(last and last.seat == seat and self.seats[seat].moved_at == self.taken_back_at)

    def hands_for(self, round_number: int, link: str | None) -> tuple[Hand, ...]:
        if self.day:
            seed = daily_seed(self.game.name, self.day, round_number)
        else:
            seed = round_seed(link or "", self.values or ())
        return deal(seed, round_number, self.state.seats, self.game.pack(self.options))

    def daily_dice(self, seat: int) -> int | None:
        """In a Daily, the seed for a bot's next move, which is the same at every table."""
        if self.day is None:
            return None
        return seed_from(self.day.isoformat(), self.state.round, seat, self.seats[seat].moves)

    def dice(self, seat: int, secret: str) -> int:
        """The seed for a bot's next move, which a take-back or a restart does not change."""
        if (daily := self.daily_dice(seat)) is not None:
            return daily
        return seed_from(secret, self.opened.tag, self.state.round, seat, self.seats[seat].moves)

    def cause_of_bot(self, seat: int, level: str) -> str:
        """For a move that this version of that level has chosen."""
        if self.opened.bots not in (None, self.game.daily_bots):
            return causes.other_bot(level, self.game.daily_bots)
        return "" if level == self.seats[seat].occupant.level else causes.other_bot(level)

    def after(self, event: Event, cause: str = "") -> "Match":
        """`cause` says who made a move."""
        version = self.version + 1
        if isinstance(event, MatchEvent):
            return replace(
                self._after_match_event(event, version),
                version=version,
                progress=self.progress if isinstance(event, HintTaken) else version,
                interruptions=self.interruptions + isinstance(event, _INTERRUPTIONS),
            )
        state = self.game.evolve(self.state, event)
        seats, saw, mover, undoable = self.seats, self.saw, None, self.undoable
        claim = None if isinstance(event, Dealt) else self.claim
        if isinstance(event, Move):
            mover = event.seat
            seats = put(seats, mover, seats[mover].after_move(version, cause))
            if event.shows_cards:
                undoable = None
            elif causes.is_token(cause):
                earlier = undoable if undoable and undoable.seat == mover else None
                undoable = Undoable(event, version, self.state, self.seats, self.asked, earlier)
        elif isinstance(event, Dealt):
            seats = tuple(replace(seat, moves=0) for seat in seats)
            saw, undoable = _people(tuple(seat.occupant for seat in seats)), None
        asked = {
            index: version if index == mover else self.asked.get(index, version)
            for index in self.game.may_move(state)
        }
        return replace(
            self,
            version=version,
            progress=version,
            state=state,
            seats=seats,
            saw=saw,
            asked=asked,
            undoable=undoable,
            claim=claim,
        )

    def _after_match_event(self, event: MatchEvent, version: int) -> "Match":
        match event:
            case ShuffleCommitted(commitments=commitments):
                return replace(self, commitments=commitments)
            case ShuffleRevealed(values=values):
                return replace(self, values=values)
            case PositionCopied(state=state):
                asked = dict.fromkeys(self.game.may_move(state), version)
                return replace(self, state=state, asked=asked)
            case SeatChanged(seat=index, occupant=occupant):
                arrival = {occupant.player: index} if occupant.player else {}
                last = self.undoable
                return replace(
                    self,
                    seats=put(self.seats, index, self.seats[index].handed_to(occupant)),
                    sat=self.sat | arrival,
                    saw=self.saw | arrival,
                    changed_seats=self.changed_seats | {index},
                    undoable=None if last and last.seat == index else last,
                )
            case TakenBack():
                return self._after_take_back(event, version)
            case StandInChanged(seat=index, standing_in=standing_in):
                return self._with_seat(index, stood_in=standing_in, helped=True)
            case HintTaken(seat=index):
                hints = self.seats[index].hints + 1
                return self._with_seat(index, hints=hints, hinted_at=version, helped=True)
            case Claimed(seat=index):
                return replace(self, claim=ClaimMade(index, self.state.hands), undoable=None)
            case StandInDelaySet(seconds=seconds):
                return replace(self, stand_in_after=seconds)
            case Paused(player=player):
                return replace(self, paused_by=player)
            case Resumed():
                return replace(self, paused_by=None)
            case Abandoned():
                return replace(self, abandoned=event, paused_by=None, asked={})
        return self

    def _after_take_back(self, event: TakenBack, version: int) -> "Match":
        then = self.undoable
        if then is None or (then.seat, then.version) != (event.seat, event.since):
            raise ValueError("it takes back what is not a move that could be taken back")
        seats = tuple(
            now.back_to(was, version) for now, was in zip(self.seats, then.seats, strict=True)
        )
        own, was = seats[then.seat], then.seats[then.seat]
        # A hint that was taken for this very decision is not counted a second time.
        is_hinted = was.hinted_at >= then.asked.get(then.seat, version)
        own = replace(
            own,
            own_moves=was.own_moves,
            taken_back=own.taken_back + 1,
            hinted_at=version if is_hinted else own.hinted_at,
        )
        return replace(
            self,
            state=then.state,
            seats=put(seats, then.seat, own),
            # Every turn starts afresh, so whatever was chosen before now is stale.
            asked=dict.fromkeys(self.game.may_move(then.state), version),
            # Only someone who is alone with bots may go on taking back.
            undoable=None if event.agreed else then.earlier,
            taken_back=event,
            taken_back_at=version,
            taken_back_unasked=self.taken_back_unasked or not event.agreed,
        )

    def _with_seat(self, index: int, **changes: object) -> "Match":
        return replace(self, seats=put(self.seats, index, replace(self.seats[index], **changes)))


def _people(occupants: tuple[Occupant, ...]) -> dict[str, int]:
    return {occupant.player: seat for seat, occupant in enumerate(occupants) if occupant.player}


def begin(opened: MatchOpened, number: int = 0, started: int = 0) -> Match:
    game = game_at(opened.game, opened.rules)
    options = game.read_options(opened.options)
    return Match(
        id=number,
        started=started,
        opened=opened,
        game=game,
        options=options,
        sides=game.sides(options),
        day=date.fromisoformat(opened.day) if opened.day else None,
        state=game.start(options),
        seats=tuple(Seat(occupant) for occupant in opened.seats),
        sat=_people(opened.seats),
        saw=_people(opened.seats),
    )
