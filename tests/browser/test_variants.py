"""Playing with jokers, two decks, three seats and the other variants."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button
from tests.browser.layout import expect_whole
from tests.browser.players import (
    CORNER,
    acknowledged,
    await_turn,
    card,
    choose,
    dealing,
    hand_of,
    listening,
    play_until,
    raised,
    saying,
    seated,
    tap_card,
)

pytestmark = pytest.mark.slow


def press(page, name):
    acknowledged(page, button(page.locator(".dock"), name).click)


def play(page, name, label):
    await_turn(page)
    tap_card(page, name)
    press(page, label)


def test_twins_are_chosen_apart_and_a_wild_joker_only_by_a_tap_on_it(start_host, device):
    # The bots hold threes, and can answer nothing.
    deal = dealing("3C 7C 7C 9C 9D TC LJ HJ", "7D 7H 8C QC LJ", "3D", "3H", "3S")
    rules = {"decks": 2, "jokers": "wild", "equal_plays": True, "clear_on_four": True}
    _, ana, bo = seated(start_host, device, "president", 2, patch=deal, seats=5, **rules)
    await_turn(ana)
    first, second = card(ana, "7C").all()
    second.click(position=CORNER)
    assert raised(ana) == ["7C", "7C"]
    second.click(position=CORNER)
    expect(first).to_have_attribute("aria-pressed", "true")
    press(ana, "Play a 7")
    assert (hand_of(ana).count("7C"), raised(ana)) == (1, [])

    expect(bo.locator(".prompt")).to_have_text("Your turn: match or beat a 7")
    play(bo, "7D", "Play a 7")
    play(ana, "7C", "Play a 7")
    expect(bo.locator(".centre").get_by_role("img", name="7 of clubs")).to_have_count(2)
    play(bo, "7H", "Play a 7")
    expect(ana.get_by_role("log")).to_contain_text(saying("Bo takes the pile on four 7s."))

    tap_card(bo, "8C")
    play(bo, "LJ", "Play a pair of 8s, with a joker")
    await_turn(ana)
    tap_card(ana, "TC")
    assert raised(ana) == ["TC"]
    expect(ana.locator(".prompt")).to_have_text("Tap a joker to fill the set")
    tap_card(ana, "HJ")
    assert raised(ana) == ["TC", "HJ"]
    tap_card(ana, "9C")
    assert raised(ana) == ["9C", "9D"]
    play(ana, "LJ", "Play a pair of 9s, with a joker")
    assert hand_of(ana) == ["3C", "9D", "TC", "HJ"]


def test_a_high_joker_goes_alone_and_the_page_never_plays_it_unasked(start_host, device):
    deal = dealing("3C LJ HJ", "3D", "3H")
    _, page = seated(start_host, device, "president", patch=deal, seats=3, jokers="high")
    choose(page, "Settings")
    page.get_by_role("switch", name="Pass automatically").check()
    page.keyboard.press("Escape")
    await_turn(page)
    for name in ("3C", "HJ", "LJ"):
        tap_card(page, name)
        assert raised(page) == [name]
    press(page, "Play a joker")

    page.clock.install()
    play(page, "3C", "Play a 3")
    await_turn(page)
    page.clock.run_for(4100)
    # The host answers in order, so a move would be on the screen before the pause is.
    choose(page, "Pause")
    expect(button(page, "Resume")).to_be_visible()
    assert hand_of(page) == ["HJ"]


def test_cards_passed_on_a_nil_are_seen_by_the_two_partners_alone(start_host, device, check_access):
    deal = dealing("3D 2D AS 2S HJ", "4D 5D 3C 4C 3S", "6D 7D 5H 6H 4S", "9S TS JS QS KS")
    rules = {"trumps": "jokers_deuces", "bidding": "whiz", "nil_pass": 2}
    _, ana, bo, cy, dee = seated(start_host, device, "spades", 4, patch=deal, **rules)
    assert hand_of(ana) == ["3D", "AS", "2S", "2D", "HJ"]
    expect(card(ana, "2D")).to_have_accessible_name("2 of diamonds, a top spade")
    expect(ana.locator(".bidding")).to_contain_text("Whiz: you hold 4 spades, so you bid 4 or nil.")
    expect(ana.locator(".bid-pad button")).to_have_text(["Nil", "4"])
    check_access(ana)
    heard_by_bo = listening(bo)
    for page, bid in ((ana, "Nil"), (bo, "1"), (cy, "1"), (dee, "5")):
        button(page.locator(".bid-pad"), bid).click()
        press(page, f"Bid {bid.lower()}")

    expect(ana.locator(".prompt")).to_contain_text(saying("Choose 2 cards to pass to Cy"))
    expect(bo.locator(".prompt")).to_contain_text(saying("Ana to pass cards"))
    tap_card(ana, "2D")
    play(ana, "HJ", "Pass the 2 of diamonds and Big Joker")
    expect(card(cy, "HJ")).to_have_accessible_name("Big Joker, a top spade, received")
    tap_card(cy, "5H")
    play(cy, "6H", "Pass the 5 of hearts and 6 of hearts")
    expect(ana.get_by_role("log")).to_contain_text(
        saying("Cy gives you the 5 of hearts and 6 of hearts.")
    )
    expect(ana.locator(".hand .received")).to_have_count(2)

    play(ana, "3D", "Play the 3 of diamonds")
    play(bo, "4D", "Play the 4 of diamonds")
    await_turn(cy)
    tap_card(cy, "2D")
    expect(cy.locator(".refusal")).to_contain_text("The 2 of diamonds is a spade.")
    assert "to pass cards" in heard_by_bo()
    assert "Joker" not in heard_by_bo() and "hearts" not in heard_by_bo()


def test_three_play_alone_by_the_numbers_that_how_to_play_gives(start_host, device):
    deal = dealing("AC AS", "3C 3S", "4C 4S")
    rules = {"bidding": "mirror", "first_hand_bids_itself": True, "bag_limit": 4, "nil_value": 60}
    _, page = seated(start_host, device, "spades", patch=deal, seats=3, rounds=2, **rules)
    expect(page.locator(".desk")).to_contain_text("This hand bids itself")
    choose(page, "How to play")
    for words in ("no partners", "gets 17", "Mirror:", "Every 4 bags cost 40", "wins or loses 60"):
        expect(page.get_by_role("dialog")).to_contain_text(words)
    page.keyboard.press("Escape")

    play_until("next", page)
    expect(page.locator(".side-sheet h3 b")).to_have_text(["20", "0", "0"])
    expect_whole(page, ".side-sheet", ".curtain button")
    button(page, "Next hand").click()
    expect(page.locator(".bidding")).to_contain_text("Mirror: you hold 1 spade, so you bid 1.")
    expect_whole(page, ".plaque strong", ".plaque span", ".seat-plate", ".bid-pad button")
    press(page, "Bid 1")
    play_until("over", page)
    expect(page.locator(".curtain .standings b")).to_have_text(["31", "\u221210", "\u221210"])
