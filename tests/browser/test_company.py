"""Faces and reactions, on a phone and on the big screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join, open_table
from tests.browser.layout import expect_whole
from tests.browser.players import choose, saying, seat_of, seated

pytestmark = pytest.mark.slow

BOXES = """() => [...document.querySelectorAll(".seat, .hand, .desk, .middle")]
    .map((part) => JSON.stringify(part.getBoundingClientRect()))"""
# Read in the same task that finds it, since it is there only for a moment.
IS_INSIDE_ITS_SEAT = """() => {
    const shown = document.querySelector(".seat .reaction");
    if (!shown) return null;
    const [own, seat] = [shown, shown.parentNode].map((part) => part.getBoundingClientRect());
    const isInside = own.left >= seat.left - 1 && own.right <= seat.right + 1
        && own.top >= seat.top - 1 && own.bottom <= seat.bottom + 1;
    return [shown.dataset.reaction, shown.parentNode.dataset.seat, isInside && own.width > 26];
}"""


def test_a_face_and_a_reaction_show_to_all_but_the_muted(start_host, device, check_access):
    small = {"width": 360, "height": 640}
    host, ana, bo = seated(start_host, device, "president", 2, screen=small, seats=10)
    television = device(1280, 720)
    television.goto(host.invite.replace("#", "?tv#"))
    choose(ana, "Settings")
    button(ana, "Fox").click()
    expect(button(ana, "Fox")).to_have_attribute("aria-pressed", "true")
    check_access(ana)
    ana.keyboard.press("Escape")
    expect(seat_of(television, "Ana").locator(".avatar")).to_have_attribute("data-face", "fox")

    before = bo.evaluate(BOXES)
    ana.locator(".dock .seat").click()
    expect_whole(ana, ".desk .reactions button", sizes=[(360, 640)])
    button(ana, "Well played").click()
    seat = ana.locator(".dock .seat").get_attribute("data-seat")
    for page in (bo, television):
        assert page.wait_for_function(IS_INSIDE_ITS_SEAT).json_value() == ["bravo", seat, True]
    expect(bo.locator(".reactions-told")).to_have_text(saying("Ana: Well played"))
    assert bo.evaluate(BOXES) == before
    expect(bo.locator(".reaction")).to_have_count(0)

    choose(bo, "Settings")
    bo.get_by_role("switch", name="Reactions").uncheck()
    choose(ana, "Oops")
    expect(television.locator("[data-reaction=oops]")).to_be_visible()
    assert not bo.locator(".reaction, .reactions-told p").count()


def test_people_with_the_same_letters_differ_in_colour_at_a_table(host, device):
    sam = join(device(), host.invite, "Sam")
    open_table(sam)
    join(device(), host.invite, "Sara")
    avatars = sam.locator(".chair .avatar[data-letters=Sa]")
    expect(avatars).to_have_count(2)
    one, other = avatars.evaluate_all("all => all.map((a) => +a.style.getPropertyValue('--hue'))")
    assert abs(one - other) == 180
