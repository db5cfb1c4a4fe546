"""A table's speed in the page, and the endings that wait for nobody."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join
from tests.browser.players import await_turn, dealing, hand_of, make_a_move, seated, tap_card

pytestmark = pytest.mark.slow

NOTE_FLIGHTS = """() => {
    const {animate} = Element.prototype;
    window.flights = new Set();
    Element.prototype.animate = function (frames, timing) {
        if (timing.fill) flights.add(Math.round(timing.duration));
        return animate.call(this, frames, timing);
    };
}"""


def speed(page, name):
    return page.get_by_role("radio", name=name)


def test_the_speed_is_chosen_in_lobby_and_menu_and_the_last_card_plays_itself(start_host, device):
    deal = dealing("2C 3C 4C", "AC KC QC", "5C 6C 7C", "8C 9C TC")
    table = ("--game", "spades", "--option=rounds=1", "--wait-for", 2)
    host = start_host(*table, pace=0.01, patch=deal)
    ana = join(device(reduced_motion="no-preference"), host.invite, "Ana")
    ana.evaluate(NOTE_FLIGHTS)
    speed(ana, "Relaxed").click()
    expect(speed(ana, "Relaxed")).to_be_checked()
    button(ana, "Start", exact=False).click()
    await_turn(ana)
    expect(ana.locator(".labels")).to_contain_text("Relaxed")
    button(ana, "Menu").click()
    speed(ana, "Fast").click()
    expect(ana.locator(".labels")).to_contain_text("Fast")
    ana.keyboard.press("Escape")
    assert [make_a_move(ana) for _ in range(3)] == ["Bid", "Play", "Play"]
    expect(ana.locator(".curtain .standings")).to_be_visible()
    assert ana.evaluate("[...flights]") == [380 * 1.5, 380 * 0.35]


def test_the_last_persons_play_stays_on_show_while_the_bots_finish(start_host, device):
    deal = dealing("3C", "4C 6C 8C", "5D 7D 9D")
    _, ana = seated(start_host, device, "president", pace=60, patch=deal, seats=3, rounds=1)
    ana.clock.install()
    ana.clock.pause_at(ana.evaluate("Date.now()") / 1000 + 5)
    tap_card(ana, "3C")
    button(ana.locator(".dock"), "Play", exact=False).click()
    # The host has finished the round, in less than one of its pauses, and the page has heard.
    expect(ana.locator(".live")).not_to_have_attribute("data-done", "")
    for _ in range(80):
        if "The score is" in ana.get_by_role("log").inner_text():
            break
        ana.clock.run_for(10)
        ana.wait_for_timeout(50)
    expect(ana.get_by_role("log")).to_contain_text("The score is")
    expect(ana.locator(".centre .sprite")).to_have_count(1)
    expect(ana.locator(".prompt")).to_have_text("The bots finish the round")
    ana.clock.resume()
    expect(ana.locator(".curtain .standings")).to_be_visible()


def test_a_last_card_that_was_taken_back_waits_for_its_player(start_host, device):
    deal = dealing("2C", "3C", "4C", "5C")
    table = {"rounds": 1, "first_hand_bids_itself": True}
    _, ana = seated(start_host, device, "spades", pace=60, patch=deal, **table)
    expect(ana.locator(".centre .sprite")).to_have_count(1)
    button(ana.locator(".dock"), "Take back", exact=False).click()
    await_turn(ana)
    ana.clock.install()
    ana.reload()
    await_turn(ana)
    ana.clock.run_for(10_000)
    assert hand_of(ana) == ["2C"]
