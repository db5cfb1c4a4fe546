"""Past nights: the list, one night's results, and a duplicate deal at every table."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial

from rich.text import Text

from client.protocol.night import (
    DealComparison,
    NightReport,
    NightSummary,
    PlayedSitting,
)
from client.protocol.requests import CompareDeal, GetNight, ListNights
from client.terminal.night.telling import plan_line, standing_line, who_plays, won_by
from client.terminal.pages.page import Page
from client.terminal.past.page import PastPage
from client.terminal.past.replay import ReplayPage
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Form, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row
from client.terminal.wording import percentages


def _table_row(page: Page, number: int | None, players: str, result: str, match: int) -> Row:
    label = fitted(f"  Table {number}" if number else "  Par", 11)
    text = Text.assemble(label, fitted(players, 40), (f" {result}", "bold"))
    replay = f"{players}. Enter opens the replay."
    return Row(text, lambda: ReplayPage(page, match).open(), help=replay, id=match)


class NightsPage(PastPage):
    def __init__(self, parent: Page) -> None:
        super().__init__(parent)
        self._nights: list[NightSummary] | None = None
        self.load(self._fetch)

    async def _fetch(self) -> None:
        nights: list[NightSummary] = []
        while page := await self.stay.answer(
            ListNights(nights[-1].id if nights else None), list[NightSummary]
        ):
            nights += page
        self._nights = nights

    def describe(self) -> Sight:
        if self._nights is None:
            return self.waiting("Past nights")
        intro = Text("Newest first." if self._nights else "No card night has been held yet.")
        rows = [self._row(night) for night in self._nights]
        return Sight("Past nights", Form("nights", intro, rows), [self.back])

    def _row(self, night: NightSummary) -> Row:
        text = Text.assemble(
            (f"{datetime.fromtimestamp(night.started / 1000):%Y-%m-%d}  ", MUTED),
            fitted(plan_line(self.stay, night.plan), 32),
            won_by(night.winners) if night.finished else "Still going.",
        )
        return Row(text, lambda: NightReportPage(self, night.id).open(), id=night.id)


class NightReportPage(PastPage):
    def __init__(self, parent: Page, number: int) -> None:
        super().__init__(parent)
        self._number = number
        self._report: NightReport | None = None
        self.load(self._fetch)

    async def _fetch(self) -> None:
        self._report = await self.stay.answer(GetNight(self._number), NightReport)

    def describe(self) -> Sight:
        title, report = f"Card night {self._number}", self._report
        if report is None:
            return self.waiting(title)
        rows = [Row(standing_line(line, self.stay.screen.me.player)) for line in report.standings]
        word = self.stay.games[report.summary.plan.game].round_word
        rows += [row for sitting in report.sittings for row in self._rows(sitting, word)]
        intro = Text(plan_line(self.stay, report.summary.plan))
        return Sight(title, Form("report", intro, rows), [self.back])

    def _rows(self, sitting: PlayedSitting, round_word: str) -> Iterator[Row]:
        yield Row(Text(f"Sitting {sitting.number}", GOLD))
        for table in filter(None, (*sitting.tables, sitting.par)):
            players = who_plays(sitting.sides, table.players)
            scores = percentages(table.percents) or map(str, table.totals)
            yield _table_row(self, table.number, players, " · ".join(scores), table.match)
        for deal in range(1, sitting.deals + 1):
            compare = partial(self._compare, CompareDeal(self._number, sitting.number, deal))
            yield Row(Text(f"  Compare {round_word} {deal} across the tables"), compare)

    def _compare(self, request: CompareDeal) -> None:
        DealPage(self, request).open()


class DealPage(PastPage):
    def __init__(self, parent: Page, request: CompareDeal) -> None:
        super().__init__(parent)
        self._request = request
        self._deal: DealComparison | None = None
        self.load(self._fetch)

    async def _fetch(self) -> None:
        self._deal = await self.stay.answer(self._request, DealComparison)

    def describe(self) -> Sight:
        title, deal = f"Sitting {self._request.sitting}, deal {self._request.round}", self._deal
        if deal is None:
            return self.waiting(title)
        rows = []
        for table in deal.tables:
            players, points = who_plays(deal.sides, table.players), map(str, table.points)
            rows.append(_table_row(self, table.number, players, " · ".join(points), table.match))
        intro = Text("Each side's points with the same cards.")
        return Sight(title, Form("deal", intro, rows), [self.back])
