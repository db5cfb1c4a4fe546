"""The standings on a phone and a big screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, go, join, open_table, start
from tests.browser.layout import expect_whole
from tests.browser.players import dealing, make_a_move, saying, unfold

pytestmark = pytest.mark.slow

EARLIER_MATCHES = """
import sys
from pathlib import Path
from tools.bench.filling import fill
fill(Path(sys.argv[sys.argv.index("--db") + 1]), 6, iter, longest_first=False)
"""
PHONE = [(360, 640)]


def test_the_standings_lead_to_a_persons_page_and_follow_a_new_season_and_a_match(
    start_host, device, check_both_themes
):
    host = start_host(patch=EARLIER_MATCHES + dealing("3C", "4C", "5C"))
    ana = join(device(360, 640), host.owner, "Ana")
    go(ana, "Standings")
    expect(ana.get_by_role("radio", name="President")).to_be_checked()
    ana.get_by_role("radio", name="Spades").check()
    expect(ana.locator(".placings tbody tr").first).to_contain_text(re.compile(r"of \d.*%\d+\?"))
    expect_whole(ana, ".placings tr:nth-child(-n+3) > *", sizes=PHONE)
    check_both_themes(ana)

    ana.locator(".placings a").first.click()
    expect(ana.get_by_role("img", name="Rating from")).to_be_visible()
    expect(ana.get_by_role("link", name="Closest rival")).to_be_visible()
    expect(ana.get_by_role("link", name="Best partner")).to_be_visible()
    check_both_themes(ana)
    button(ana, "Back").click()

    ana.get_by_role("radio", name="Season").check()
    button(ana, "Begin a new season").click()
    ana.get_by_label("Its name").fill("Winter")
    button(ana, "Begin").click()
    expect(ana.get_by_label("Season from")).to_contain_text("Winter")
    expect(ana.get_by_text("No matches yet")).to_be_visible()
    ana.get_by_label("Season from").select_option("Before Winter")
    expect(ana.locator(".placings tbody tr").first).to_contain_text("guest")

    television = device(1280, 720)
    television.goto(host.invite.replace("#", "?tv#"))
    expect(television.locator(".leaders")).to_contain_text("guest")
    expect_whole(television, ".qr", ".leaders tr", sizes=[(1280, 720)])
    television.close()

    button(ana, "Home").click()
    open_table(ana, mode="House rules", options={"Players": 3, "Rounds": 1})
    bo = join(device(), host.invite, "Bo")
    expect(bo.locator(".lobby")).to_contain_text("Ana")
    start(ana)
    for page in (ana, bo):
        make_a_move(page)
    unfold(ana)
    expect(ana.locator(".evening li", has_text="Ana")).to_contain_text("1 of 1")
    button(ana, "Standings").click()
    # These cards are not the shuffle's, and the page says so.
    button(ana.locator(".deal-fault"), "Dismiss").click()
    ana.get_by_role("radio", name="Season").check()
    expect(ana.locator(".placings tbody th")).to_have_text([saying("Ana"), saying("Bo")])
    button(ana, "Back to the table").click()
    expect(button(ana, "Rematch")).to_be_visible()
