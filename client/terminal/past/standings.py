"""The standings, a person's page, and tonight's in a line under a match's result."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from client.protocol.requests import BeginSeason, GetProfile, GetStandings
from client.protocol.standings import Placing, Profile, Span, Standings
from client.terminal.night.past import NightReportPage
from client.terminal.pages.page import Page, TablePage
from client.terminal.past.page import PastPage
from client.terminal.replay.chart import rating_chart
from client.terminal.ui.actions import Action, buttons
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Cursor, Form, Reading, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row, cycled
from client.terminal.wording import counted

_TITLE = "Standings"
_SPANS: dict[Span, str] = {"tonight": "Tonight", "season": "Season", "all": "All time"}
_HALF_A_DAY = 12 * 60 * 60
_MOST_IN_A_LINE = 6


def _line(place: object, name: str, *figures: object, style: str = "") -> Text:
    columns = (f"{figure:>9}" for figure in figures)
    return Text.assemble(fitted(str(place), 4, GOLD), fitted(name, 28), *columns, style=style)


def _rating(row: Placing) -> str:
    return f"{row.rating}{'?' if row.provisional else ''}"


def _span_title(standings: Standings) -> str:
    for season in standings.seasons:
        if season.number == standings.season:
            return season.name
    if standings.span == "season":
        return "no season has begun, so every match counts"
    if standings.span == "tonight" and standings.latest:
        latest = datetime.fromtimestamp(standings.latest / 1000)
        if (datetime.now() - latest).total_seconds() > _HALF_A_DAY:
            return f"the evening of {latest:%Y-%m-%d}"
    return _SPANS[standings.span].lower()


class StandingsPage(PastPage):
    def __init__(self, parent: Page, game: str | None = None) -> None:
        super().__init__(parent)
        self._standings: Standings | None = None
        self._cursor = Cursor()
        self.show(GetStandings(game))

    def show(self, wanted: GetStandings) -> None:
        async def fetch() -> None:
            self._standings = await self.stay.answer(wanted, Standings)

        self._standings, self._cursor = None, Cursor()
        self.load(fetch)

    def describe(self) -> Sight:
        if (standings := self._standings) is None:
            return self.waiting(_TITLE)
        rows = [self._row(standings, row) for row in standings.rows]
        columns = _line("", "", "Matches", "Wins", "Score", "Rating ", style=MUTED)
        intro = Text.assemble(
            (f"{self.stay.heading(standings.game, '')}: {_span_title(standings)}", f"bold {GOLD}"),
            "\n\n",
            columns if rows else "No matches yet. One counts if two or more people play it.",
        )
        form = Form("standings", intro, rows, cursor=self._cursor)
        return Sight(_TITLE, form, [*self._moves(standings), self.back])

    def _moves(self, standings: Standings) -> Iterator[Action]:
        def to(key: str, label: str, **changes: object) -> Action:
            return Action(key, label, partial(self.show, replace(here, **changes)))

        game, season = standings.game, standings.season
        here = GetStandings(game, standings.span, season)
        for span, label in _SPANS.items():
            if span != standings.span:
                yield to(label[0].lower(), label, span=span, season=None)
        for key, label, step in (("left", "Earlier", -1), ("right", "Later", 1)):
            if any(other.number - step == season for other in standings.seasons):
                yield to(key, label, season=(season or 0) + step)
        if (night := standings.night) is not None:
            yield Action("c", "Card night", lambda: NightReportPage(self, night).open())
        yield to("g", "Game", game=cycled(list(self.stay.games), game, 1))
        if standings.span == "season" and self.stay.screen.me.owner:
            yield Action("n", "New season", lambda: _NewSeason(self, game).open())

    def _row(self, standings: Standings, row: Placing) -> Row:
        rating = _rating(row) + " " * (not row.provisional)
        figures = (row.matches, row.wins, f"{row.mean_score:.0f}%", rating)
        style = "bold" if row.player == self.stay.screen.me.player else ""
        order = "rating" if standings.span == "all" else "wins, then score"
        return Row(
            _line(row.place, row.name, *figures, style=style),
            lambda: _PersonPage(self, standings.game, row.player).open(),
            help=f"Ranked by {order}. Score is the share of opponents beaten.\n"
            "A rating with ? is provisional. Enter shows this person's page.",
            id=row.player,
        )


class _NewSeason(PastPage):
    def __init__(self, standings: StandingsPage, game: str) -> None:
        super().__init__(standings)
        self._standings, self._game = standings, game

    def describe(self) -> Sight:
        intro = Text(
            "What is the new season called? Every game's season starts again from nothing, and "
            "this cannot be undone. Ratings carry on, and earlier seasons can still be read."
        )
        form = Form("season", intro, entry=self._begin, refusal=self.stay.refusal)
        return Sight(_TITLE, form, [self.back])

    def _begin(self, name: str) -> None:
        def begun(_: object) -> None:
            self._standings.show(GetStandings(self._game, "season"))
            self.leave()

        self.stay.ask(BeginSeason(name), begun)


class _PersonPage(PastPage):
    def __init__(self, parent: Page, game: str, player: str) -> None:
        super().__init__(parent)
        self._profile: Profile | None = None
        self.load(partial(self._fetch, GetProfile(game, player)))

    async def _fetch(self, wanted: GetProfile) -> None:
        self._profile = await self.stay.answer(wanted, Profile)

    def describe(self) -> Sight:
        if (profile := self._profile) is None:
            return self.waiting(_TITLE)
        title = f"{profile.name} · {self.stay.heading(profile.game, '')}"
        return Sight(title, Reading("person", Text("\n").join(_account(profile))), [self.back])


def _account(profile: Profile) -> Iterator[Text]:
    if (row := profile.placing) is None:
        yield Text("No matches with other people yet.")
        return
    wins = f"{counted(row.wins, 'win')} in {counted(row.matches, 'match')}"
    yield Text(f"Rating {_rating(row)} · {wins} · mean score {row.mean_score:.0f}%", f"bold {GOLD}")
    if partner := profile.partner:
        yield Text(f"Best partner: {partner.name}, with {partner.wins} of {partner.matches} won.")
    if rival := profile.rival:
        record = f"{rival.above}–{rival.below} in finishes against them"
        yield Text(f"Closest rival: {rival.name}, {record}.")
    if row.matches > 1:
        yield Text()
        yield rating_chart([point.rating for point in profile.ratings], row.matches)


class TonightsWins:
    """For a table whose match has finished. It asks the host once for each match."""

    def __init__(self, page: TablePage) -> None:
        self._page = page
        self._asked_after: int | None = None
        self._standings: Standings | None = None

    def notes(self) -> Iterator[Text]:
        stay, table = self._page.stay, self._page.table
        if table.match != self._asked_after:
            self._asked_after, self._standings = table.match, None
            stay.attempt(self._fetch)
        standings = self._standings
        if standings and standings.rows and _span_title(standings) == "tonight":
            wins = (f"{r.name} {r.wins} of {r.matches}" for r in standings.rows[:_MOST_IN_A_LINE])
            line = Text(f"Wins tonight: {', '.join(wins)} · ", MUTED)
            yield line.append(buttons([Action("s", _TITLE, lambda: None)]))

    async def _fetch(self) -> None:
        page = self._page
        self._standings = await page.stay.answer(GetStandings(page.table.game), Standings)
