"""The second half of a double tap does nothing, and quick taps that are meant all count."""

import signal

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, give_name, join, open_table
from tests.browser.players import (
    acknowledged,
    await_turn,
    choose,
    dealing,
    hand_of,
    play_until,
    raised,
    seated,
    tap_card,
)
from tests.playing import filled

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 640, "has_touch": True}
stalls = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Needs a host that can stall.")


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def move_to(control, place):
    """Which control lies over which depends on the size of the phone, so a test arranges it."""
    x, y = (wanted - now for wanted, now in zip(place, middle(control), strict=True))
    control.evaluate(
        "control => control.closest('.curtain')?.style.setProperty('overflow', 'visible')"
    )
    control.evaluate(f"control => control.style.translate = '{x}px {y}px'")


class Finger:
    """Taps places, not controls. The page's time stands still, however slow the machine is."""

    def __init__(self, page):
        self.page = page
        page.evaluate("""() => {
            window.now = performance.now() + 1000;
            performance.now = () => now;
            tapDelay = 0;
        }""")

    def wait(self, milliseconds):
        self.page.evaluate(f"now += {milliseconds}")

    def tap(self, control):
        self.place = middle(control)
        self.wait(1000)
        self.tap_again()

    def tap_again(self, after=0):
        self.wait(after)
        self.page.touchscreen.tap(*self.place)


def catch_up(page):
    """The host answers in order, so all that the page sent before this pause has been answered."""
    page.evaluate("tapDelay = 1000")
    choose(page, "Pause")
    expect(button(page, "Resume")).to_be_visible()


def test_a_second_tap_on_next_round_misses_hint_however_late_the_deal_comes(start_host, device):
    deal = dealing("3C", "3D", "4C")
    options = {"seats": 3, "exchange": False}
    _, ana, bo = seated(start_host, device, "president", 2, patch=deal, screen=PHONE, **options)
    underneath = middle(button(ana, "Hint"))
    play_until("next", ana, bo)
    move_to(button(ana, "Next round"), underneath)

    finger = Finger(ana)
    finger.tap(button(ana, "Next round"))
    expect(ana.locator(".curtain")).to_contain_text("Waiting for")
    finger.wait(3000)
    button(bo, "Next round").click()
    expect(button(ana, "Hint")).to_be_visible()
    finger.tap_again(after=300)
    assert not ana.locator(".refusal").count()
    finger.tap_again(after=300)
    expect(ana.locator(".refusal")).to_have_text("A hint is for your own turn.")


def test_a_second_tap_on_let_in_does_not_admit_the_next_knocker(host, device):
    owner = join(device(**PHONE), host.owner, "Ana")
    knock = owner.get_by_role("group", name="Someone is knocking").first
    for name in ("Bo", "Cy"):
        guest = device()
        guest.goto(host.address)
        give_name(guest, name)
        expect(guest.locator(".digits")).to_be_visible()

    finger = Finger(owner)
    finger.tap(button(knock, "Let in"))
    expect(knock).to_contain_text("Cy")
    finger.tap_again(after=300)
    finger.tap(button(knock, "Decline"))
    expect(guest.get_by_text("declined your knock")).to_be_visible()


@stalls
def test_tapping_again_while_the_host_is_slow_asks_it_once(host, device):
    page = join(device(**PHONE), host.invite, "Ana")
    open_table(page, "Spades")
    finger = Finger(page)
    with host.stalled():
        finger.tap(button(page, "Start"))
        finger.tap_again(after=2000)
        page.keyboard.press("Enter")
    await_turn(page)
    assert not page.locator(".toast").count()

    with host.stalled():
        finger.tap(button(page, "Hint"))
        finger.tap_again(after=2000)
    expect(page.locator(".advice")).to_be_visible()
    catch_up(page)
    assert len(host.logged("hint_taken")) == 1


def test_a_double_tap_moves_once_even_when_the_turn_comes_straight_back(start_host, device):
    deal = dealing(*filled(["3C 4C 2C", "", "", ""]))
    _, ana = seated(start_host, device, "president", pace=0, patch=deal, screen=PHONE)
    await_turn(ana)
    tap_card(ana, "3C")
    finger = Finger(ana)
    acknowledged(ana, lambda: finger.tap(ana.locator(".dock .primary").last))
    await_turn(ana)
    finger.tap_again(after=300)
    assert not ana.locator(".refusal").count()

    acknowledged(ana, lambda: finger.tap(button(ana, "Pass")))
    await_turn(ana)
    first_pass = ana.locator(".live").get_attribute("data-done")
    finger.tap_again(after=300)
    assert not ana.locator(".refusal").count()
    catch_up(ana)
    assert ana.locator(".live").get_attribute("data-done") == first_pass


def test_a_second_tap_does_not_close_the_sheet_that_the_first_opened(start_host, device):
    _, page = seated(start_host, device, "spades", screen=PHONE)
    finger = Finger(page)
    finger.tap(button(page, "Menu"))
    expect(page.get_by_role("dialog")).to_be_visible()
    finger.tap_again(after=300)
    assert page.get_by_role("dialog").is_visible()
    finger.tap_again(after=300)
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_quick_taps_that_are_meant_all_count(host, device):
    page = join(device(**PHONE), host.invite, "Ana")
    page.locator(".tile", has_text="Spades").click()
    page.get_by_role("radio", name="House rules").check()
    more = button(page, "Target: more")
    more.evaluate("button => button.scrollIntoView({block: 'center'})")
    finger = Finger(page)
    finger.tap(more)
    finger.tap_again()
    finger.tap_again()
    expect(page.get_by_role("spinbutton").first).to_have_value("650")

    # From here on the keyboard alone, and then the cards, with no time passing at all.
    button(page, "Open table").press("Enter")
    button(page, "Start").press("Enter")
    await_turn(page)
    button(page.locator(".bid-pad"), "3").press("Enter")
    acknowledged(page, lambda: button(page, "Bid 3").press("Enter"))
    await_turn(page)
    for name in hand_of(page, ":not(.blocked)"):
        tap_card(page, name)
        assert raised(page) == [name]
    acknowledged(page, lambda: tap_card(page, name))
