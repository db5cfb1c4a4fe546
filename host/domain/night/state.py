"""A night's state, and how things stand in the room around it."""

from collections.abc import Mapping

from msgspec import Struct

from client.protocol.night import NightPlan, NightStage
from host.domain.night.draws import Draw
from host.domain.night.events import SittingBegun, SittingShuffleOffered, TableEnded
from host.domain.night.scoring import Score
from host.domain.shuffle import Shuffling, Step
from host.domain.table_state import Table


def people_of(draw: Draw) -> tuple[str, ...]:
    """Table by table, and seat by seat. A shared shuffle's lists are in this order."""
    return tuple(player for table in draw for player in table if player)


class Sitting(Struct, frozen=True):
    draw: Draw
    begun: SittingBegun
    step: Step
    """Of the shared shuffle. A straight sitting has none, and begins at `done`."""
    offers: dict[str, SittingShuffleOffered] = {}
    matches: dict[int, int] = {}
    """By table, once it has opened."""
    ended: dict[int, TableEnded] = {}
    scores: dict[str, Score] = {}

    @property
    def people(self) -> tuple[str, ...]:
        return people_of(self.draw)

    @property
    def tables(self) -> tuple[int, ...]:
        """All but par."""
        return self.begun.tables[: len(self.draw)]

    @property
    def par(self) -> int | None:
        return self.begun.tables[-1] if self.begun.par_level else None

    @property
    def shuffle(self) -> Shuffling:
        offers = [self.offers.get(player) for player in self.people]
        commitments = tuple(offer.commitment if offer else None for offer in offers)
        values = tuple(offer.value if offer else None for offer in offers)
        return Shuffling(self.begun.tag, self.step, self.people, commitments, values)

    def table_of(self, player: str) -> int | None:
        seated = zip(self.tables, self.draw, strict=True)
        return next((table for table, players in seated if player in players), None)


class Night(Struct, frozen=True):
    """All of it follows from the night's events."""

    id: int
    plan: NightPlan
    sittings: int = 0
    organiser: str | None = None
    wait_for: int | None = None
    """Set if it runs by itself: it begins with this many people, and no sitting awaits a start."""
    tag: str = ""
    scoring: int = 1
    people: tuple[str, ...] = ()
    """Those who are signed in, in the order that they came."""
    sitting_out: frozenset[str] = frozenset()
    partners: dict[str, str] = {}
    """In pairs, each way round."""
    proposals: dict[str, str] = {}
    """Whom each has asked to be their new partner."""
    gathered: bool = False
    draw: Draw | None = None
    """For the next sitting. It is dropped whenever it no longer seats the right people."""
    current: Sitting | None = None
    past: tuple[Sitting, ...] = ()
    ending: bool = False
    finished: bool = False

    @property
    def stage(self) -> NightStage:
        if self.finished:
            return "finished"
        if self.current:
            return "playing" if self.current.step == "done" else "shuffling"
        if not self.gathered:
            return "gathering"
        return "drawn" if self.draw else "drawing"

    @property
    def begun(self) -> tuple[Sitting, ...]:
        return (*self.past, self.current) if self.current else self.past

    @property
    def attending(self) -> tuple[str, ...]:
        """Those whom the next sitting would seat."""
        return tuple(player for player in self.people if player not in self.sitting_out)

    @property
    def members(self) -> frozenset[str]:
        """Those who cannot be in another night meanwhile."""
        return frozenset(filter(None, (*self.people, self.organiser)))

    def has_member(self, player: str | None) -> bool:
        return player is not None and (player == self.organiser or player in self.people)

    @property
    def may_lengthen(self) -> bool:
        """Even once it is over, if there was ever a sitting."""
        return bool(self.past) if self.finished else not self.ending

    def is_alone(self, player: str) -> bool:
        return self.partners.get(player) not in self.people

    def have_partnered(self, player: str, partner: str) -> bool:
        sides = (table[first::2] for s in self.begun for table in s.draw for first in (0, 1))
        return any({player, partner} == set(side) for side in sides)


class Room(Struct, frozen=True):
    """How things stand around a night just now. None of it is in the night's stream."""

    connected: frozenset[str] = frozenset()
    """Its members who have a device connected."""
    missing: Mapping[str, float] = {}
    """The members who are keeping others waiting, or would be, each with the seconds so far."""
    tables: Mapping[int, Table | None] = {}
    """Those of the sitting that have opened. One that is damaged is None."""
    former: tuple[str, ...] = ()
    """Its members, and their partners, whom the owner has removed or merged away."""
    step_seconds: float = 0
    """Since the last sitting ended, or the shuffle reached its present step."""
    empty_seconds: float = 0
    """Since any member was connected."""
