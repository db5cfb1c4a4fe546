"""A lesson, par, a review and a finding can be read in the long language, and in large text."""

import pytest
from playwright.sync_api import expect

from engine.lessons.script import PLAYERS
from tests.browser.guests import go, join
from tests.browser.layout import SCREENS, expect_readable, set_text_size
from tests.browser.long_language import leftovers, speak_long
from tests.browser.players import CORNER
from tests.browser.test_lesson import HURRIED, follow
from tests.browser.test_looking_back import play

pytestmark = pytest.mark.slow

# It minds every move but the first legal one, and gives the real reason for that one.
FUSSY_MASTER = """
from engine.bots import roster
from engine.bots.advice import Mistake
from engine.words import Fact
from host.runtime.bots.pool import BotPool
async def review(self, decision):
    view, better = decision.view, decision.view.legal[0]
    if decision.move != better:
        facts, odds = roster.explain(view, better).facts, Fact("odds-solved", {"deals": 9})
        return Mistake(better, "", 12.0, 3.0, facts, "", odds, view.game)
BotPool.review = review
BotPool.choose_unhurried = lambda self, view, level, seed: self.choose(view, "sharp", seed)
"""


@pytest.fixture
def check(check_access):
    def check(page, shown):
        expect(page.locator(shown).first).to_be_visible()
        for percent, sizes in ((200, (SCREENS[1], SCREENS[0])), (100, SCREENS)):
            set_text_size(page, percent)
            expect_readable(page, sizes)
        # The browser itself joins a list with "and".
        assert leftovers(page, "Ana", "and", *PLAYERS) == set()
        check_access(page)

    return check


def test_a_lesson_from_its_offer_to_its_score(host, device, built_page, check):
    page = join(device(360, 640), host.invite, "Ana")
    speak_long(page, built_page)
    page.reload()
    page.evaluate(HURRIED)
    check(page, ".lesson-offer")
    page.locator(".lesson-offer .button-row button").first.click()
    for _ in range(2):
        page.locator(".lesson .dock .primary").click()
    page.locator(".lesson .hand [data-card=KH]").click(position=CORNER)
    check(page, ".lesson .correction")
    follow(page)
    check(page, ".lesson .score-table")


def test_par_a_review_and_a_finding(start_host, device, built_page, check):
    page = join(device(360, 640), start_host(patch=FUSSY_MASTER).invite, "Ana")
    play(page, "Spades", {"Fixed length": 2})
    go(page, "Past matches")
    page.locator("a.table-row").click()
    expect(page.locator(".replay-tools")).to_be_visible()
    speak_long(page, built_page)
    page.reload()
    tools = page.locator(".replay-tools button")
    tools.nth(2).click()
    expect(page.locator(".par b")).to_have_count(4)
    check(page, ".par")
    page.keyboard.press("Escape")
    tools.nth(3).click()
    expect(page.locator(".finding")).to_have_count(5)
    expect(page.locator("progress")).to_be_hidden()
    check(page, ".finding")
    set_text_size(page, 200)
    page.locator(".finding button").last.click()
    expect(page.locator(".finding-here header")).to_be_in_viewport()
    check(page, ".finding-here")


def test_a_long_finding_leaves_the_trick_whole(start_host, device):
    page = join(device(360, 640), start_host(patch=FUSSY_MASTER).invite, "Ana")
    play(page, "Spades", {"Fixed length": 2})
    go(page, "Past matches")
    page.locator("a.table-row").click()
    page.locator(".replay-tools button").nth(3).click()
    expect(page.locator(".finding")).to_have_count(5)
    expect(page.locator("progress")).to_be_hidden()
    page.locator(".finding", has_text="Play").last.click()
    reason = page.locator(".finding-here > p")
    reason.evaluate("(reason) => reason.style.minHeight = '4lh'")
    expect(page.locator(".centre")).to_be_in_viewport(ratio=1)
