"""The ways to a night's pages, from the list of tables."""

from collections.abc import Iterator
from functools import partial

from rich.text import Text

from client.protocol.requests import SignIn
from client.terminal.night.page import NightPage
from client.terminal.night.past import open_past_nights
from client.terminal.night.setup import NightSetupPage
from client.terminal.pages.page import Page
from client.terminal.ui.fitting import fitted
from client.terminal.ui.palette import GOLD, MUTED
from client.terminal.ui.rows import Row
from client.wording import counted


def open_nights(page: Page) -> Iterator[Row]:
    shown = page.stay.screen.night
    for card in page.stay.screen.nights:
        is_shown = bool(shown and shown.id == card.id)
        text = Text.assemble(
            fitted(f"Card night: {page.stay.heading(card.game, '')}", 30),
            fitted(
                f"{counted(card.people, 'player')}, sitting {card.sitting} of {card.sittings}",
                32,
                MUTED,
            ),
            ("Return" if is_shown else "Sign in", GOLD),
        )
        run = NightPage(page).open if is_shown else partial(page.stay.ask, SignIn(card.id))
        yield Row(
            text, run, help="Everyone is seated, and moved on between matches.", id=(card.id,)
        )


def rows_to_nights(page: Page) -> list[Row]:
    many = "For more than one table: it seats everyone, and says who won."
    return [
        Row(Text("Open a card night"), lambda: NightSetupPage(page).open(), help=many),
        Row(Text("Past nights"), partial(open_past_nights, page), help="Who won, and each match."),
    ]
