"""Past matches, newest first and a page at a time."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from rich.text import Text

from client.protocol.replies import MatchSummary
from client.protocol.requests import ListMatches
from client.terminal.pages.page import Page
from client.terminal.past.fairness import MatchFairness
from client.terminal.past.page import PastPage
from client.terminal.past.par import ParPage
from client.terminal.past.replay import ReplayPage
from client.terminal.ui.actions import Action
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Cursor, Form, Sight
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row
from client.verifier.examiner import Examiner
from client.verifier.findings import lost
from client.wording import by_side, percentages, side_names
from engine.registry import GAMES
from engine.words import worded

_TITLE = "Past matches"
_PAGE = 15
"""As many as 24 lines show. The host sends more at a time, which tells whether older ones exist."""


class MatchesPage(PastPage):
    def __init__(self, parent: Page) -> None:
        super().__init__(parent)
        self._only_mine = False
        self._befores: list[int] = []
        """For each page after the first, up to this one: the last match of the page before it."""
        self._matches: list[MatchSummary] | None = None
        self._cursor = Cursor()
        self._lost: list[int] | None = None
        self._turn_to([])

    def _turn_to(self, befores: list[int]) -> None:
        async def fetch() -> None:
            player = self.me if self._only_mine else None
            request = ListMatches(player=player, before=befores[-1] if befores else None)
            self._matches = await self.stay.answer(request, list[MatchSummary])
            if self._lost is None:
                self.stay.changed()
                self._lost = [number async for number in Examiner(self.stay.session).lost_matches()]

        self._befores, self._matches, self._cursor = befores, None, Cursor()
        self.load(fetch)

    def _switch_whose(self) -> None:
        self._only_mine = not self._only_mine
        self._turn_to([])

    def describe(self) -> Sight:
        if self._matches is None:
            return self.waiting(_TITLE)
        shown, befores, actions = self._matches[:_PAGE], self._befores, []
        if shown:
            actions.append(Action("f", "Was this fair?", partial(self._open, MatchFairness)))
            actions.append(Action("p", "Par", partial(self._open, ParPage)))
        if befores:
            actions.append(Action("left", "Newer", partial(self._turn_to, befores[:-1])))
        if len(self._matches) > _PAGE:
            older = partial(self._turn_to, [*befores, shown[-1].id])
            actions.append(Action("right", "Older", older))
        whose = "Everyone's" if self._only_mine else "Only mine"
        actions += [Action("m", whose, self._switch_whose), self.back]
        none = "You have played no match here." if self._only_mine else "No match has been played."
        intro = Text("Enter replays a match." if shown else none)
        if self._lost:
            intro = Text.assemble((f"{lost(*self._lost)}\n", GOLD), intro)
        form = Form("matches", intro, [self._row(match) for match in shown], cursor=self._cursor)
        title = "My past matches" if self._only_mine else _TITLE
        return Sight(title, form, actions, Text(f"Page {len(befores) + 1}", MUTED))

    def _row(self, match: MatchSummary) -> Row:
        heading = self.stay.heading(match.game, match.mode, match.rules_name)
        text = Text.assemble(
            fitted(str(match.id), 6, MUTED),
            fitted(f"{datetime.fromtimestamp(match.started // 1000):%Y-%m-%d}", 11, MUTED),
            fitted(heading + (", practice" if match.practice else ""), 26),
            fitted(", ".join(who.name for who in match.players if who.player), 16),
            (f" {self._outcome(match)}", GOLD),
        )
        advice = worded(match.why_locked) if match.why_locked else self._scores(match)
        return Row(text, lambda: ReplayPage(self, match.id).open(), help=advice, id=match.id)

    def _outcome(self, match: MatchSummary) -> str:
        if match.locked or match.status != "finished":
            return "locked" if match.locked else match.status.replace("running", "playing")
        mine = [s for s, who in enumerate(match.players) if who.player == self.me]
        if len(match.winners) == len(match.players):
            return "draw"
        if not (mine and match.winners):
            return "par" if match.par else "finished"
        return "you won" if mine[0] in match.winners else "you lost"

    def _scores(self, match: MatchSummary) -> str:
        if match.game not in self.stay.games:
            return "This cardtable does not know that game; upgrade it."
        game = GAMES[match.game]
        seated = game.sides(game.read_options(match.options))
        sides = side_names(seated, [who.name for who in match.players])
        scores = by_side(sides, percentages(match.percents) or match.totals)
        return f"The Daily of {match.day}. {scores}" if match.day else scores

    def _open(self, page: Callable[[Page, int], PastPage]) -> None:
        if isinstance(self._cursor.at, int):
            page(self, self._cursor.at).open()
