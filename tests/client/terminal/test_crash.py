import pytest
from rich.text import Text

from client.terminal.ui.frame import Form, FramedApp, Sight


def look_up(hand):
    raise KeyError(hand)


class Crashing(FramedApp):
    def __init__(self, place):
        super().__init__()
        self.place = place

    def describe(self):
        if self.place == "drawing":
            look_up("ace of spades".upper())
        return Sight("Title", Form("empty", Text()))

    def on_mount(self):
        async def work():
            look_up("ace of spades".upper())

        if self.place == "worker":
            self.run_worker(work)


@pytest.mark.parametrize("place", ["drawing", "worker"])
async def test_a_crash_says_where_it_happened_and_shows_no_value(place, capfd):
    app = Crashing(place)
    await app.run_async(headless=True)
    printed = "".join(capfd.readouterr())
    assert "ACE OF SPADES" not in printed
    assert "look_up" in printed and "KeyError" in printed and app.return_code == 1
