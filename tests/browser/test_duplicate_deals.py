"""A page's part in a duplicate sitting's shuffle, and its check of deals that are withheld."""

import pytest
from playwright.sync_api import expect

from tests.browser.fairness import answer, downloaded, findings, open_checks, shield
from tests.browser.guests import join, let_a_bot_play
from tests.commands import run

pytestmark = pytest.mark.slow

# The last table to play is par, whose Sharps wait for a file.
SLOW_PAR = """
import asyncio, os
from engine.bots import roster
from host.runtime.tables.runner import TableRunner
roster.find_spec = lambda name: None
async def choose(self, *arguments, usual=TableRunner._choose):
    while self.table.is_private and not os.path.exists({flag!r}):
        await asyncio.sleep(0.05)
    return await usual(self, *arguments)
TableRunner._choose = choose
"""


def test_a_page_adds_to_the_shuffle_and_checks_a_deal_once_par_has_played_it(
    start_host, device, tmp_path
):
    night = ("--game=spades", "--night=mixer", "--duplicate", "--sittings=1", "--option=rounds=1")
    flag = tmp_path / "par may play"
    host = start_host(*night, patch=SLOW_PAR.format(flag=str(flag)))
    page = join(device(), host.invite, "Ana")
    let_a_bot_play(page)
    expect(page.locator(".curtain .standings")).to_be_attached()
    shield(page, "Was match").click()
    expect(answer(page)).to_contain_text("too early to say")

    flag.touch()
    expect(answer(page)).to_contain_text("Yes, the deal was fair.")
    open_checks(page)
    expect(findings(page, "passed").filter(has_text="cards on your screen")).to_be_visible()
    proof = downloaded(page, "Download the proof")
    assert run("audit", "--proof", proof).returncode == 0
