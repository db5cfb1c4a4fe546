"""Past nights: the list, one night's results, and a duplicate deal at every table."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from rich.text import Text

from client.protocol.night import DealComparison, NightReport, NightSummary, PlayedSitting
from client.protocol.requests import CompareDeal, GetNight, ListNights
from client.terminal.night.telling import plan_line, standing_line, who_plays, won_by
from client.terminal.pages.page import Page
from client.terminal.past.page import FetchedPage
from client.terminal.past.replay import ReplayPage
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row
from client.wording import percentages
from engine.registry import GAMES


def _table_row(page: Page, number: int | None, players: str, result: str, match: int) -> Row:
    label = fitted(f"  Table {number}" if number else "  Par", 11)
    text = Text.assemble(label, fitted(players, 40), (f" {result}", "bold"))
    replay = f"{players}. Enter opens the replay."
    return Row(text, lambda: ReplayPage(page, match).open(), help=replay, id=match)


def open_past_nights(parent: Page) -> None:
    async def make(page: FetchedPage) -> Sight:
        nights: list[NightSummary] = []
        before = None
        while older := await page.stay.answer(ListNights(before), list[NightSummary]):
            nights += older
            before = older[-1].id
        intro = Text("Newest first." if nights else "No card night has been held yet.")
        rows = [_night_row(page, night) for night in nights]
        return Sight("Past nights", Form("nights", intro, rows), [page.back])

    FetchedPage(parent, "Past nights", make).open()


def _night_row(page: Page, night: NightSummary) -> Row:
    text = Text.assemble(
        (f"{datetime.fromtimestamp(night.started / 1000):%Y-%m-%d}  ", MUTED),
        fitted(plan_line(page.stay, night.plan), 32),
        won_by(night.winners) if night.finished else "Still going.",
    )
    return Row(text, partial(open_report, page, night.id), id=night.id)


def open_report(parent: Page, night: int) -> None:
    title = f"Card night {night}"

    async def make(page: FetchedPage) -> Sight:
        report = await page.stay.answer(GetNight(night), NightReport)
        rows = [Row(standing_line(line, page.me)) for line in report.standings]
        word = GAMES[report.summary.plan.game].round_word
        for sitting in report.sittings:
            rows += _sitting_rows(page, night, sitting, word)
        intro = Text(plan_line(page.stay, report.summary.plan))
        return Sight(title, Form("report", intro, rows), [page.back])

    FetchedPage(parent, title, make).open()


def _sitting_rows(page: Page, night: int, sitting: PlayedSitting, word: str) -> Iterator[Row]:
    yield Row(Text(f"Sitting {sitting.number}", GOLD))
    for table in filter(None, (*sitting.tables, sitting.par)):
        players = who_plays(sitting.sides, table.players)
        scores = percentages(table.percents) or map(str, table.totals)
        yield _table_row(page, table.number, players, " · ".join(scores), table.match)
    for deal in range(1, sitting.deals + 1):
        compare = partial(_open_deal, page, CompareDeal(night, sitting.number, deal))
        yield Row(Text(f"  Compare {word} {deal} across the tables"), compare)


def _open_deal(parent: Page, request: CompareDeal) -> None:
    title = f"Sitting {request.sitting}, deal {request.round}"

    async def make(page: FetchedPage) -> Sight:
        deal, rows = await page.stay.answer(request, DealComparison), []
        for table in deal.tables:
            players, points = who_plays(deal.sides, table.players), map(str, table.points)
            rows.append(_table_row(page, table.number, players, " · ".join(points), table.match))
        intro = Text("Each side's points with the same cards.")
        return Sight(title, Form("deal", intro, rows), [page.back])

    FetchedPage(parent, title, make).open()
