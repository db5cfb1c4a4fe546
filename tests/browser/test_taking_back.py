"""Taking back a move in the page."""

import pytest
from playwright.sync_api import expect

from engine.cards import show
from tests.browser.guests import button
from tests.browser.players import (
    await_turn,
    expect_hand,
    hand_of,
    listening,
    make_a_move,
    raised,
    saying,
    seated,
    tap_card,
)

pytestmark = pytest.mark.slow


def undo(page):
    return button(page, "Take back my move")


def test_alone_a_double_tap_takes_back_one_move_and_the_trick_before_is_not_told_again(
    start_host, device
):
    _, ana = seated(start_host, device, "spades")
    expect(undo(ana)).to_have_attribute("aria-disabled", "true")
    make_a_move(ana)
    make_a_move(ana)
    await_turn(ana)
    hand = hand_of(ana)
    make_a_move(ana)
    await_turn(ana)
    heard = listening(ana)
    undo(ana).dblclick()
    expect(ana.get_by_text("You took back a move.")).to_be_visible()
    expect_hand(ana, hand)
    assert "trick" not in ana.locator(".prompt").inner_text()
    ana.wait_for_function("heard")
    assert heard().startswith("Your") and "trick" not in heard()


def test_the_table_is_asked_and_told_and_a_card_chosen_early_drops(start_host, device):
    host, ana, bo, cy = seated(start_host, device, "spades", 3)
    television = device(1280, 720)
    television.goto(host.invite.replace("#", "?tv#"))
    for page in (ana, bo, cy):
        make_a_move(page)
    await_turn(ana)
    hand = hand_of(ana)
    make_a_move(ana)
    tap_card(cy, hand_of(cy, ":not(.blocked)")[0])
    button(cy.locator(".dock"), "Play", exact=False).click()
    expect(cy.locator(".hand .early")).to_have_count(1)
    undo(ana).click()
    expect(
        television.get_by_text(f"Ana asks to take back {show(*{*hand} - {*hand_of(ana)})}.")
    ).to_be_visible()
    for page in (bo, cy):
        button(page, "Yes").click()
    for page in (television, bo, cy):
        expect(page.get_by_text(saying("Ana took back a move."))).to_be_visible()
    expect_hand(ana, hand)
    assert not raised(cy)
