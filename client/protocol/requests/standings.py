"""How people have done: the Daily's boards, records and standings."""

from datetime import date

from client.protocol.replies import DailyBoard, DailyMonth, GameTotal
from client.protocol.requests.base import Number, Request, Word
from client.protocol.standings import Profile, Separator, Span, Standings


class GetDaily(Request, frozen=True):
    reply = DailyBoard

    game: Word
    day: date | None = None


class GetTotals(Request, frozen=True):
    """A record for each game played. They are the asker's, unless another player is named."""

    reply = list[GameTotal]

    player: Word | None = None


class GetDailyMonth(Request, frozen=True):
    """A month of the calendar that goes with a Daily record in `GetTotals`."""

    reply = DailyMonth

    game: Word
    month: date | None = None
    """Any day of it. The default is today."""
    player: Word | None = None


class ResetRecord(Request, frozen=True):
    game: Word


class GetStandings(Request, frozen=True):
    reply = Standings

    game: Word | None = None
    """The default is the game of the last match that counted."""
    span: Span = "tonight"
    season: Number | None = None
    """With the span `season`: its number. The default is the present one."""


class GetStandingsCsv(Request, frozen=True):
    """The rows of `GetStandings`, as a file for a spreadsheet."""

    reply = bytes

    game: Word
    span: Span = "tonight"
    season: Number | None = None
    separator: Separator = ","


class GetNightCsv(Request, frozen=True):
    """A night's standings, as a file for a spreadsheet."""

    reply = bytes

    night: Number
    separator: Separator = ","


class GetProfile(Request, frozen=True):
    """It is the asker's, unless another player is named."""

    reply = Profile

    game: Word
    player: Word | None = None


class BeginSeason(Request, frozen=True):
    """The owner's. Each match that ends from now on is in this season."""

    name: str
