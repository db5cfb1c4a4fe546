import pytest
from playwright.sync_api import expect

from tests.browser.fairness import shield
from tests.browser.guests import (
    button,
    give_name,
    join,
    let_a_bot_play,
    link_device,
    open_table,
    start,
)
from tests.browser.players import choose, hand_of
from tests.browser.wifi import Wifi

pytestmark = pytest.mark.slow

NEW_BUILD = """
import host.net.page as page
def upgraded(self, load=page.Page.__init__):
    load(self)
    old, self.build = self.build.encode(), "next"
    self._files["index.html"] = self._files["index.html"].replace(old, b"next")
page.Page.__init__ = upgraded
"""
STALE_CACHE = NEW_BUILD.replace('b"next"', "old")


def hand(page):
    expect(page.locator(".hand [data-card]")).to_have_count(13)
    return hand_of(page)


def bid(page, tricks):
    button(page, str(tricks)).click()
    button(page, f"Bid {tricks}").click()


def own_bids(host):
    return [bid["tricks"] for bid in host.logged("bid") if bid["seat"] == 0]


def expect_to_lead(page):
    """Everyone has bid, and the first trick is this page's to lead."""
    expect(page.locator(".tableau.my-turn[data-phase=play]")).to_be_visible()


def reconnecting(page):
    return page.get_by_text("Reconnecting…")


def set_hidden(page, hidden):
    """Playwright keeps every page visible, so this says otherwise as a browser would."""
    script = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
    }"""
    page.evaluate(script, hidden)


def sit_down_to_spades(page, link, **setup):
    """Alone against bots, and first to bid."""
    join(page, link, "Ana")
    open_table(page, "Spades", **setup)
    start(page)
    return hand(page)


@pytest.fixture
def wifi(host):
    with Wifi(host) as relay:
        yield relay


def test_a_reload_and_a_second_tab_get_the_same_seat_and_hand(host, device):
    first = device()
    dealt = sit_down_to_spades(first, host.invite)
    first.reload()
    assert hand(first) == dealt

    second = first.context.new_page()
    second.goto(host.address)
    assert hand(second) == dealt
    expect(first.get_by_text("Open in another tab")).to_be_visible()
    button(first, "Play here instead").click()
    assert hand(first) == dealt
    expect(second.get_by_text("Open in another tab")).to_be_visible()


def test_a_forgotten_tab_does_not_take_the_seat_back(wifi, device):
    forgotten = device()
    dealt = sit_down_to_spades(forgotten, wifi.invite)
    set_hidden(forgotten, True)
    forgotten.route("**/alive?*", lambda route: route.abort())
    wifi.drop()
    wifi.restore()
    scanned_again = forgotten.context.new_page()
    scanned_again.goto(wifi.invite)
    assert hand(scanned_again) == dealt
    forgotten.unroute("**/alive?*")
    expect(forgotten.get_by_text("Open in another tab")).to_be_visible()
    assert hand(scanned_again) == dealt


def test_a_move_made_during_a_drop_goes_through_when_the_network_returns(
    host, wifi, device, check_access
):
    page = device()
    dealt = sit_down_to_spades(page, wifi.invite)
    wifi.drop()
    bid(page, 3)
    expect(reconnecting(page)).to_be_visible()
    assert hand(page) == dealt
    check_access(page)
    wifi.restore()
    expect_to_lead(page)
    expect(reconnecting(page)).to_be_hidden()
    assert own_bids(host) == [3]


def test_a_move_whose_answer_was_lost_is_not_made_again_or_refused(host, wifi, device):
    page = device()
    sit_down_to_spades(page, wifi.invite)
    button(page, "3").click()
    wifi.go_deaf()
    button(page, "Bid 3").click()
    expect(reconnecting(page)).to_be_visible()
    assert own_bids(host) == [3]
    wifi.restore()
    expect_to_lead(page)
    expect(page.locator(".refusal")).to_have_count(0)
    assert own_bids(host) == [3]


def test_the_others_see_who_has_locked_their_phone(host, device):
    ana = join(device(), host.invite, "Ana")
    open_table(ana)
    bo = join(device(), host.invite, "Bo")
    seat = ana.locator(".chair.taken", has_text="Bo")
    expect(bo.locator(".chair.taken")).to_have_count(2)
    set_hidden(bo, True)
    expect(seat).to_contain_text("Away")
    set_hidden(bo, False)
    expect(seat).not_to_contain_text("Away")


def test_players_and_a_television_return_by_themselves_to_a_killed_host(host, device):
    page, television = device(), device(1280, 720)
    dealt = sit_down_to_spades(page, host.invite)
    television.goto(host.invite)
    television.get_by_role("link", name="big screen").click()
    expect(television.locator(".live.television")).to_be_visible()
    bid(page, 3)
    expect_to_lead(page)

    host.kill()
    for each in (page, television):
        expect(reconnecting(each)).to_be_visible()
    host.start()
    for each in (page, television):
        expect(reconnecting(each)).to_be_hidden()
    assert hand(page) == dealt
    expect_to_lead(page)
    choose(page, "Pause")
    expect(television.get_by_text("paused the table").first).to_be_visible()


def test_the_owner_links_a_new_device_which_claims_no_part_in_the_shuffle(host, device):
    owner = join(device(), host.owner, "Owner")
    old_phone, new_phone = device(), device()
    dealt = sit_down_to_spades(
        old_phone, host.invite, mode="House rules", options={"Fixed length": 1}
    )
    old_phone.close()
    new_phone.goto(host.invite)
    give_name(new_phone, "Ana")
    button(new_phone, "That's me").click()
    expect(owner.locator(".digits")).to_have_text(new_phone.locator(".digits").inner_text())
    link_device(owner)
    assert hand(new_phone) == dealt

    let_a_bot_play(new_phone)
    expect(
        shield(new_phone, "Deal verified. This device took no part in the shuffle.")
    ).to_be_visible()


@pytest.mark.parametrize("upgrade", [NEW_BUILD, STALE_CACHE], ids=["new build", "stale cache"])
def test_a_page_left_open_across_an_upgrade_reloads_itself_once(host, device, upgrade):
    page, loads = device(), []
    dealt = sit_down_to_spades(page, host.invite)
    page.on("load", loads.append)
    host.kill()
    with page.expect_event("load"):
        host.start(upgrade)
    assert hand(page) == dealt
    assert len(loads) == 1
    is_new = page.locator("meta[name=build]").get_attribute("content") == "next"
    assert is_new == (upgrade is NEW_BUILD)
