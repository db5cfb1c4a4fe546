"""What a table will play."""

from collections.abc import Mapping
from datetime import date

from msgspec import Struct
from msgspec.structs import asdict, replace

from client.protocol.refusals import Refusal
from client.protocol.replies import Refused
from client.protocol.requests import Setup
from engine.editions import edition_needed
from engine.game import AnyGame
from engine.options import DAILY, OptionError, Value
from engine.registry import GAMES
from host.domain.sources import Daily, DealSource, Shuffled


class TableConfig(Struct, frozen=True):
    """It is stored in a table's events, so its fields are for good."""

    game: str
    mode: str
    options: dict[str, Value]
    level: str
    hints: bool = True
    day: date | None = None
    """An earlier Daily's date. Today's is fixed only when the match starts."""
    stored: bool = True
    """False for a practice table, which lives in memory alone."""

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def sides(self) -> tuple[int, ...]:
        return self.rules.sides(self.rules.read_options(self.options))

    @property
    def seats(self) -> int:
        return len(self.sides)

    @property
    def edition(self) -> int:
        """The earliest that a client can have, and be shown this table."""
        return edition_needed(self.rules.options, self.options)

    @property
    def has_fixed_level(self) -> bool:
        return self.mode == DAILY

    def grown_to(self, people: int) -> "TableConfig":
        """With seats for as many of them as the game allows. The Daily has its one size."""
        game = self.rules
        limits = next((option.limits for option in game.options if option.key == "seats"), None)
        if not limits or self.mode == DAILY or min(people, limits[1]) <= self.seats:
            return self
        usual = asdict(game.read_options({"seats": self.seats}))
        chosen = {key: value for key, value in self.options.items() if value != usual[key]}
        grown = config_for(game, chosen | {"seats": min(people, limits[1])}, self.level)
        return replace(self, mode=grown.mode, options=grown.options)

    def source(self, today: date) -> DealSource:
        return Daily(self.game, self.day or today) if self.mode == DAILY else Shuffled()


def known_game(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal.NO_GAME(games=" and ".join(game.title for game in GAMES.values()))
    return GAMES[name]


def config_from(setup: Setup, today: date) -> TableConfig:
    game = known_game(setup.game)
    try:
        mode = game.mode(setup.mode)
        options = game.options_in(mode, setup.options)
    except OptionError as error:
        raise Refused("setup", str(error), error.fact) from None
    if mode.key != DAILY:
        hints, stored = setup.hints or mode.coached, not mode.coached
        return TableConfig(game.name, mode.key, options, setup.level, hints, stored=stored)
    Daily(game.name, setup.day or today).check_may_start(today)
    earlier = setup.day if setup.day != today else None
    return TableConfig(game.name, mode.key, options, game.daily_level, setup.hints, earlier)


def edition_of(setup: Setup) -> int:
    return config_from(replace(setup, day=None), date.max).edition


def config_for(game: AnyGame, given: Mapping[str, object], level: str) -> TableConfig:
    """A table with these options, in whichever mode they amount to."""
    mode = game.mode_for(given)
    return TableConfig(game.name, mode.key, game.options_in(mode, given), level)
