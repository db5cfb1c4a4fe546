"""Who leads tonight, this season and of all time. Times are milliseconds since 1970."""

from typing import Literal

from msgspec import Struct

Span = Literal["tonight", "season", "all"]
Separator = Literal[",", ";"]
"""Between the cells of a CSV file. With `;`, figures have a decimal comma."""


class Placing(Struct, frozen=True):
    place: int
    """Equals share one."""
    player: str
    name: str
    matches: int
    wins: int
    mean_score: float
    """From 0 to 100. See `engine.match.scores`."""
    rating: int
    """After their last match in the span. It is carried from each span into the next."""
    provisional: bool
    nights_won: int
    """The card nights among those matches that they finished first in, alone or not."""


class Season(Struct, frozen=True):
    number: int
    """The matches before the first that the owner began are season 0, which has no name."""
    name: str | None
    began: int


class Standings(Struct, frozen=True):
    game: str
    span: Span
    rows: tuple[Placing, ...]
    """Best first: by rating for all time, and otherwise by wins and then mean score."""
    latest: int | None
    """When the span's last match began, whatever its game."""
    season: int | None
    """The number of the season that the rows are of, if they are of one."""
    seasons: tuple[Season, ...]
    """Oldest first."""
    night: int | None = None
    """For tonight: the last card night in it. Its own standings are the ones to lead with."""


class RatingPoint(Struct, frozen=True):
    matches: int
    """How many they had played by then."""
    at: int
    rating: int
    doubt: int
    """One standard deviation."""


class Partner(Struct, frozen=True):
    player: str
    name: str
    matches: int
    wins: int


class Rival(Struct, frozen=True):
    player: str
    name: str
    matches: int
    above: int
    """How often the person finished above this rival."""
    below: int


class Profile(Struct, frozen=True):
    """One person's page for one game."""

    game: str
    player: str
    name: str
    placing: Placing | None
    """Of all time. There is none before their first match."""
    ratings: tuple[RatingPoint, ...]
    """After each match, oldest first. A long history is thinned evenly to 200 points."""
    partner: Partner | None
    rival: Rival | None
    anchors: dict[str, int]
    """The fixed rating of each level of bot."""
