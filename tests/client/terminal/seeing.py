"""A terminal program at 80x24 under Textual's pilot, known only by what is on its screen."""

import asyncio
import re
from contextlib import asynccontextmanager

from rich.cells import cell_len

from client.dialing import dial
from client.keyring import Keyring
from client.protocol.invite import read_invite
from client.session import Session
from client.terminal.app import TerminalClient
from tests.club import PATIENCE


class Terminal:
    def __init__(self, pilot):
        self.app = pilot.app
        self.pilot = pilot
        self.press = pilot.press

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    @property
    def view(self):
        return self.app.stay.screen.play.view

    async def until(self, condition):
        try:
            async with asyncio.timeout(PATIENCE):
                while not (result := condition()):
                    await asyncio.sleep(0.01)
        except TimeoutError:
            raise AssertionError(f"The screen stayed at:\n{self.text}") from None
        return result

    async def sees(self, pattern):
        return await self.until(lambda: re.search(pattern, self.text))

    async def click(self, pattern):
        """On the first cell of the text that matches."""
        await self.sees(pattern)
        await self.pilot.pause()
        found = await self.sees(pattern)
        above = found.string[: found.start()].split("\n")
        await self.pilot.click(offset=(cell_len(above[-1]), len(above) - 1))

    async def ended(self):
        """What the program ended with."""
        await self.until(lambda: self.app.return_code is not None)
        return str(self.app.return_value)


@asynccontextmanager
async def running(app):
    async with app.run_test(size=(80, 24)) as pilot:
        yield Terminal(pilot)


def joining(link, name=None, table=None, keyring=None):
    session = Session(read_invite(link), keyring or Keyring(None), dial)
    return running(TerminalClient(session, name, table))


@asynccontextmanager
async def at_a_match(club, **setup):
    """Ana, in a terminal, alone against bots. She opened the table on an earlier connection."""
    (opener,) = await club.seated("Ana", start=False, **setup)
    await opener.hang_up()
    async with joining(club.invite, table=opener.table["id"], keyring=opener.keyring) as ana:
        await ana.click("Start the match")
        await ana.sees("(Hand|Round) 1")
        yield ana
