"""A table's state."""

from typing import Literal

from msgspec import Struct

from client.protocol.refusals import Refusal
from client.protocol.screen import Matter, Notice, Speed, Stage
from engine.match.state import Match
from host.domain.config import TableConfig
from host.domain.now import Attendance
from host.domain.seating import Seating
from host.domain.shuffle import Shuffling
from host.domain.sources import Copied, DealSource, Viewer, source_of_match
from host.domain.table_events import ShuffleOffered


class Asking(Struct, frozen=True):
    """A question to the table."""

    number: int
    about: Matter
    asker: str
    agreed: tuple[str, ...]
    open: bool = True
    refused_by: str | None = None


class Table(Struct, frozen=True):
    """All of it follows from the table's events and its match's."""

    id: int
    config: TableConfig
    status: Literal["new", "open", "shelved", "closed"] = "new"
    opener: str | None = None
    wait_for: int | None = None
    """The table starts by itself once this many people are seated."""
    company: tuple[str, ...] = ()
    """The players who have come and not left, seated or watching, connected or not."""
    seating: Seating = Seating()
    speed: Speed = "normal"
    speed_changes: dict[str, int] = {}
    """By player, how many they have made since a match last began or the lobby reopened."""
    match: Match | None = None
    copied: Copied | None = None
    """Set while its match is one that was played on from another."""
    offers: dict[int, ShuffleOffered] = {}
    ready: dict[int, int] = {}
    """By seat, the last round whose score has been read."""
    idle_at: int = 0
    seat_requests: dict[str, int] = {}
    waiting: tuple[str, ...] = ()
    """The watchers who have asked to be in the next match, in the order that they asked."""
    notices: dict[str, Notice] = {}
    agreed: dict[str, DealSource] = {}
    question: Asking | None = None
    """The last in this match, unless it was granted."""
    questions: int = 0
    """How many this match has had."""
    refused_at: dict[tuple[str, Matter], int] = {}
    """By asker and matter, how many moves they had made when they were last refused."""

    @property
    def stage(self) -> Stage:
        if self.match is None:
            return "lobby"
        if self.match.status != "running":
            return "over"
        return "shuffling" if self.match.shuffling else "playing"

    @property
    def running(self) -> bool:
        return self.match is not None and self.match.status == "running"

    @property
    def players(self) -> tuple[str | None, ...]:
        if self.match:
            return tuple(seat.occupant.player for seat in self.match.seats)
        return self.seating.players

    @property
    def is_private(self) -> bool:
        """A fixed table of bots alone, which is not listed, and so has nobody to pause for."""
        return self.config.fixed and not any(self.players)

    @property
    def idle(self) -> bool:
        """Whether those who owe a move have kept the table waiting too long."""
        return self.match is not None and self.idle_at == self.match.progress

    @property
    def open_question(self) -> Asking | None:
        return self.question if self.question and self.question.open else None

    def shuffle_of(self, match: Match) -> Shuffling:
        offers = [self.offers.get(seat) for seat in range(len(match.seats))]
        return Shuffling(
            match.chain_tag,
            "done" if not match.shuffling else "reveal" if match.commitments else "commit",
            self.players,
            match.commitments or tuple(offer.commitment if offer else None for offer in offers),
            match.values or tuple(offer.value if offer else None for offer in offers),
        )

    def yet_to_answer(self, question: Asking) -> list[str]:
        """It goes by who has a seat now, since people may have come or gone."""
        return [player for player in self.players if player and player not in question.agreed]

    def source_of(self, match: Match) -> DealSource:
        return self.copied or source_of_match(match)

    def seat_of(self, player: str | None) -> int | None:
        if self.match:
            return self.match.seat_of(player)
        return self.players.index(player) if player and player in self.players else None

    def leader(self, present: frozenset[str]) -> str | None:
        """Whoever opened the table or, while they are away, the first player who is not."""
        if self.config.fixed:
            return None
        people = sorted(filter(None, self.players), key=lambda player: player != self.opener)
        return min(people, key=lambda player: player not in present, default=None)

    def is_ready(self, seat: int) -> bool:
        return self.match is not None and (
            self.ready.get(seat) == self.match.state.round and self.match.state.phase == "scored"
        )

    def is_attended(self, attendance: Attendance) -> bool:
        """Whether anyone who has played in the match is here for it, or it needs nobody."""
        sat = self.match.sat if self.match else ()
        return not attendance.present.isdisjoint(sat) or self.config.fixed or not any(self.players)

    def bot_turns(self, attendance: Attendance) -> list[int]:
        """The seats at which a bot should move now. A stand-in does not play in an empty room."""
        match = self.match
        if match is None or match.paused_by or match.abandoned or self.open_question:
            return []
        return [
            seat
            for seat in match.game.turn(match.state)
            if match.seats[seat].occupant.player is None
            or (match.seats[seat].stood_in and self.is_attended(attendance))
        ]

    def may_be_asked_for(self, seat: int, attendance: Attendance) -> bool:
        """In a running match: whether a bot plays the seat, or its player is away."""
        held = self.running_match().seats[seat]
        return held.is_bot or held.occupant.player not in attendance.present

    def open_requests(self, attendance: Attendance) -> dict[str, int]:
        """The requests for a seat that the table can answer now."""
        return {
            player: seat
            for player, seat in self.seat_requests.items()
            if self.running
            and self.may_be_asked_for(seat, attendance)
            and player in attendance.connected
        }

    def is_undecided(self, player: str | None, source: DealSource, viewer: Viewer) -> bool:
        """Whether starting would spend an attempt that they have not agreed to spend."""
        if player is None or self.agreed.get(player) == source:
            return False
        return source.spends_an_attempt_of(viewer)

    def is_open_to(self, player: str | None, viewer: Viewer) -> bool:
        """Whether they may be shown this table: through a seat of their own, or as a watcher."""
        match = self.match
        return (
            match is None
            or match.seat_of(player) is not None
            or self.source_of(match).is_open_to(viewer)
        )

    def running_match(self) -> Match:
        if self.match is None or self.match.status != "running":
            raise Refusal.NO_MATCH_RUNNING()
        return self.match
