"""What a table will play, and who will sit where, before a match starts."""

from datetime import date

from msgspec import Struct, structs

from client.protocol.replies import Refused
from client.protocol.requests import Setup
from engine.game import AnyGame
from engine.options import DAILY, Mode, OptionError, Value
from engine.registry import GAMES
from host.log.events import MatchOpened

DAILY_LEVEL = "sharp"
BOT_NAMES = ("Acorn", "Birch", "Cedar", "Dune", "Elm", "Fern", "Gorse")


class Plan(Struct, frozen=True):
    game: AnyGame
    mode: Mode
    options: dict[str, Value]
    level: str
    hints: bool
    day: date | None = None
    """A past Daily's date. Today's is fixed only when the match starts."""
    stored: bool = True

    @property
    def seats(self) -> int:
        seats: int = self.game.start(self.game.read_options(self.options)).seats
        return seats

    @property
    def daily(self) -> bool:
        return self.mode.key == DAILY


def known_game(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refused("setup", f"This host plays {' and '.join(g.title for g in GAMES.values())}.")
    return GAMES[name]


def plan_from(setup: Setup, today: date) -> Plan:
    game = known_game(setup.game)
    try:
        mode = game.mode(setup.mode)
        options = game.options_in(mode, setup.options)
    except OptionError as error:
        raise Refused("setup", str(error)) from None
    if mode.key != DAILY:
        return Plan(
            game, mode, options, setup.level, setup.hints or mode.coached, None, not mode.coached
        )
    if setup.day and setup.day > today:
        raise Refused("setup", "That day's Daily has not come yet.")
    past = setup.day if setup.day != today else None
    return Plan(game, mode, options, DAILY_LEVEL, setup.hints, past)


def plan_of(opened: MatchOpened, today: date) -> Plan:
    game, day = GAMES[opened.game], date.fromisoformat(opened.day) if opened.day else today
    options = structs.asdict(game.read_options(opened.options))
    past = day if day < today else None
    return Plan(game, game.mode(opened.mode), options, opened.level, opened.hints, past)


class Seating:
    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.players: list[str | None] = [None] * plan.seats
        self.levels = [plan.level] * plan.seats

    @property
    def people(self) -> list[str]:
        return [player for player in self.players if player]

    def check(self, *seats: int) -> None:
        if max(seats) >= len(self.players):
            raise Refused("no_seat", "This table has no such seat.")

    def sit(self, player: str, seat: int | None) -> None:
        if seat is None:
            if player in self.players:
                return
            if None not in self.players:
                raise Refused("table_full", "Every seat at this table is taken, but you can watch.")
            seat = self.players.index(None)
        self.check(seat)
        if self.players[seat] not in (None, player):
            raise Refused("seat_taken", "Someone has just taken that seat.")
        self.stand(player)
        self.players[seat] = player

    def stand(self, player: str) -> None:
        self.players = [None if other == player else other for other in self.players]

    def swap(self, seat: int, other: int) -> None:
        self.check(seat, other)
        self.players[seat], self.players[other] = self.players[other], self.players[seat]
        self.levels[seat], self.levels[other] = self.levels[other], self.levels[seat]

    def set_level(self, seat: int, level: str) -> None:
        self.check(seat)
        if self.plan.daily:
            raise Refused("setup", "The Daily's bots are always Sharp, so that results compare.")
        self.levels[seat] = level

    def replan(self, plan: Plan) -> None:
        seats = plan.seats
        if len(self.people) > seats:
            raise Refused(
                "too_many", f"{len(self.people)} people are seated, and that has {seats} seats."
            )
        if plan.level != self.plan.level or plan.daily:
            self.levels = []
        self.levels = (self.levels + [plan.level] * seats)[:seats]
        displaced = self.players[seats:]
        self.players = (self.players + [None] * seats)[:seats]
        for player in filter(None, displaced):
            self.sit(player, None)
        self.plan = plan
