"""Claiming the rest of the tricks."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button
from tests.browser.layout import expect_readable
from tests.browser.players import dealing, make_a_move, saying, seated
from tests.playing import filled

pytestmark = pytest.mark.slow

HANDS = filled(["AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S", "", "", ""])


def test_one_seat_is_offered_the_rest_may_play_on_and_then_shows_everyone_the_cards(
    start_host, device, check_access
):
    phone = {"width": 360, "height": 640}
    _, ana, bo = seated(start_host, device, "spades", 2, patch=dealing(*HANDS), screen=phone)
    make_a_move(ana)
    make_a_move(bo)
    expect(button(ana, "Claim")).to_be_visible()
    expect_readable(ana)
    expect(button(bo, "Claim")).to_be_hidden()
    make_a_move(ana)
    expect(button(ana, "Claim")).to_be_hidden()
    make_a_move(bo)
    button(ana, "Claim").dblclick()
    expect(ana.locator(".claim")).to_contain_text("You claimed the last 12 tricks")
    bo.reload()
    expect(bo.locator(".claim")).to_contain_text(saying("Ana claimed the last 12 tricks"))
    expect(bo.locator(".claim .card-chip")).to_have_count(48)
    check_access(bo)
