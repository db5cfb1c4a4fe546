"""The "Were my cards bad?" page: a player's hands against what chance deals, as bars."""

from collections.abc import Iterable, Iterator

from rich.text import Text

from client.protocol.replies import MatchSummary, Strength
from client.protocol.requests import GetOverallStrength, GetStrength
from client.terminal.pages.page import Page
from client.terminal.past.page import FetchedPage
from client.terminal.ui.fitting import fitted
from client.terminal.ui.frame import Reading, Sight
from client.terminal.ui.palette import GOLD, GOOD, MUTED
from client.wording import counted
from engine.registry import GAMES
from engine.words import Fact, say, worded

_BAR = 30


def _bar(label: str, share: float, words: str) -> Text:
    filled = round(_BAR * min(max(share, 0), 1))
    bar = Text.assemble(("━" * filled, GOOD), ("─" * (_BAR - filled), MUTED))
    return Text.assemble(fitted(label, 13), bar, f"  {words}")


def _hands(strength: Strength, round_word: str) -> Iterator[Text]:
    for hand in strength.each:
        words = f"stronger than {hand.beats}% of hands"
        yield _bar(f"{round_word.title()} {hand.round}", hand.beats / 100, words)


def _bands(strength: Strength) -> Iterator[Text]:
    most = max((band.hands for band in strength.bands), default=0)
    for place, band in enumerate(strength.bands if most else ()):
        label = say("luck-band", band=place)
        yield _bar(label, band.hands / most, f"{band.hands:,}; chance gives {band.expected:g}")


def _sentences(facts: Iterable[Fact]) -> str:
    return " ".join(map(worded, facts))


def open_strength(parent: Page, match: MatchSummary) -> None:
    async def make(page: FetchedPage) -> Sight:
        stay, game = page.stay, GAMES.get(match.game)
        here = await stay.answer(GetStrength(match.id), Strength)
        ever = await stay.answer(GetOverallStrength(match.game), Strength)
        title, hands = stay.heading(match.game, ""), counted(ever.hands, "hand")
        lines = [
            Text(f"In match {match.id}", f"bold {GOLD}"),
            Text(_sentences(here.reading)),
            *_hands(here, game.round_word if game else "round"),
            Text(f"\nIn all your {title} matches: {hands}", f"bold {GOLD}"),
            Text(_sentences(ever.reading)),
            *_bands(ever),
            Text(f"\n{_sentences(here.measure)}", MUTED),
        ]
        return Sight(say("luck-title"), Reading("strength", Text("\n").join(lines)), [page.back])

    FetchedPage(parent, say("luck-title"), make).open()
