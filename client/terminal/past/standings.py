"""The standings, a person's page, and tonight's in a line under a match's result."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from msgspec.structs import replace
from rich.text import Text

from client.protocol.requests import BeginSeason, GetProfile, GetStandings
from client.protocol.standings import Placing, Profile, Span, Standings
from client.terminal.night.past import open_report
from client.terminal.pages.page import Page, TablePage
from client.terminal.past.page import EntryPage, FetchedPage
from client.terminal.replay.chart import rating_chart
from client.terminal.ui.actions import Action, buttons
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Cursor, Form, Reading, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row, cycled
from client.wording import counted
from engine.words import say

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
            return season.name or say("standings-before", season=standings.seasons[1].name)
    if standings.span == "season":
        return "no season has begun, so every match counts"
    if standings.span == "tonight" and standings.latest:
        latest = datetime.fromtimestamp(standings.latest / 1000)
        if (datetime.now() - latest).total_seconds() > _HALF_A_DAY:
            return f"the evening of {latest:%Y-%m-%d}"
    return _SPANS[standings.span].lower()


def open_standings(parent: Page, game: str | None = None) -> None:
    FetchedPage(parent, _TITLE, partial(_standings, GetStandings(game))).open()


async def _standings(wanted: GetStandings, page: FetchedPage) -> Sight:
    standings = await page.stay.answer(wanted, Standings)
    rows = [_row(page, standings, row) for row in standings.rows]
    columns = _line("", "", "Matches", "Wins", "Score", "Rating ", style=MUTED)
    intro = Text.assemble(
        (f"{page.stay.heading(standings.game, '')}: {_span_title(standings)}", f"bold {GOLD}"),
        "\n\n",
        columns if rows else "No matches yet. One counts if two or more people play it.",
    )
    form = Form("standings", intro, rows, cursor=Cursor())
    return Sight(_TITLE, form, [*_moves(page, standings), page.back])


def _moves(page: FetchedPage, standings: Standings) -> Iterator[Action]:
    def to(key: str, label: str, **changes: object) -> Action:
        return Action(key, label, partial(page.show, partial(_standings, replace(here, **changes))))

    game, season = standings.game, standings.season
    here = GetStandings(game, standings.span, season)
    for span, label in _SPANS.items():
        if span != standings.span:
            yield to(label[0].lower(), label, span=span, season=None)
    for key, label, step in (("left", "Earlier", -1), ("right", "Later", 1)):
        if any(other.number - step == season for other in standings.seasons):
            yield to(key, label, season=(season or 0) + step)
    if standings.night is not None:
        yield Action("c", "Card night", partial(open_report, page, standings.night))
    yield to("g", "Game", game=cycled(list(page.stay.games), game, 1))
    if standings.span == "season" and page.stay.screen.me.owner:
        yield Action("n", "New season", partial(_open_new_season, page, game))


def _row(page: Page, standings: Standings, row: Placing) -> Row:
    rating = _rating(row) + " " * (not row.provisional)
    figures = (row.matches, row.wins, f"{row.mean_score:.0f}%", rating)
    order = "rating" if standings.span == "all" else "wins, then score"
    return Row(
        _line(row.place, row.name, *figures, style="bold" if row.player == page.me else ""),
        partial(_open_person, page, GetProfile(standings.game, row.player)),
        help=f"Ranked by {order}. Score is the share of opponents beaten.\n"
        "A rating with ? is provisional. Enter shows this person's page.",
        id=row.player,
    )


def _open_new_season(page: FetchedPage, game: str) -> None:
    def begun(_: object) -> None:
        page.show(partial(_standings, GetStandings(game, "season")))
        page.come_back()

    intro = Text(
        "What is the new season called? Every game's season starts again from nothing, and "
        "this cannot be undone. Ratings carry on, and earlier seasons can still be read."
    )
    form = Form("season", intro, entry=lambda name: page.stay.ask(BeginSeason(name), begun))
    EntryPage(page, _TITLE, form).open()


def _open_person(parent: Page, wanted: GetProfile) -> None:
    async def make(page: FetchedPage) -> Sight:
        profile = await page.stay.answer(wanted, Profile)
        title = f"{profile.name} · {page.stay.heading(profile.game, '')}"
        return Sight(title, Reading("person", Text("\n").join(_account(profile))), [page.back])

    FetchedPage(parent, _TITLE, make).open()


def _account(profile: Profile) -> Iterator[Text]:
    if (row := profile.placing) is None:
        yield Text("No matches with other people yet.")
        return
    wins = f"{counted(row.wins, 'win')} in {counted(row.matches, 'match')}"
    yield Text(f"Rating {_rating(row)} · {wins} · mean score {row.mean_score:.0f}%", f"bold {GOLD}")
    if row.nights_won:
        yield Text(f"{say('person-nights')}: {row.nights_won}.")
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
