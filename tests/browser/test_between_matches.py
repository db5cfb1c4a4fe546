"""A table's result, the way from it into the next match, and its lobby."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join, let_a_bot_play, open_table
from tests.browser.layout import expect_whole
from tests.browser.players import (
    await_turn,
    choose,
    dealing,
    expect_hand,
    make_a_move,
    saying,
    seated,
    unfold,
    watching,
)

pytestmark = pytest.mark.slow

ONE_CARD_EACH = dealing("3C", "4C", "5C")


def test_a_result_goes_to_whoever_played_and_a_look_back_keeps_ones_place(
    start_host, device, check_access
):
    host, ana, bo = seated(
        start_host, device, "president", 2, patch=ONE_CARD_EACH, seats=3, rounds=1
    )
    lee = watching(host, device, "Lee")
    let_a_bot_play(ana)
    make_a_move(bo)
    stand_in = "Ana's stand-in"
    for page in (ana, lee):
        expect(page.locator(".curtain h2")).to_have_text(saying(f"{stand_in} wins"))
    expect(bo.locator(".curtain h2")).to_have_text("You came 2nd of 3")
    expect(bo.locator(".curtain h2 + p")).to_have_text(saying(f"1 point · {stand_in} wins"))
    for page, first in ((ana, ["Rematch"]), (bo, []), (lee, ["Join the next match"])):
        expect(page.locator(".curtain").get_by_role("button")).to_have_text(
            [*first, "Review", "Leave"]
        )
        expect(page.get_by_role("log")).to_contain_text(saying(f"{stand_in} wins"))
    expect(ana.locator(".standings th")).to_have_text(list(map(saying, (stand_in, "Bo", "Cedar"))))
    expect(bo.locator(".standings .mine")).to_contain_text("You")
    expect(ana.get_by_text("its result is not yours")).to_be_visible()
    expect(bo.get_by_text("most of your seat's moves")).to_be_hidden()

    button(bo, "Review").click()
    bo.reload()
    expect(bo.locator(".replay .seat", has_text=stand_in)).to_be_visible()
    button(bo.get_by_role("dialog", name="Review"), "Close").click()
    button(bo, "Play on").click()
    expect(bo.get_by_role("dialog")).to_contain_text("you would miss a rematch")
    button(bo, "Cancel").click()
    button(bo, "Back to the table").click()
    button(bo, "Review").click()
    expect(bo.locator(".replay")).to_be_visible()

    button(lee, "Join the next match").click()
    expect(lee.locator(".next-match")).to_have_text("Next match: You join.")
    expect(ana.locator(".next-match")).to_have_text(saying("Next match: Lee joins."))
    check_access(lee)
    button(ana, "Rematch").click()
    for page in (ana, bo):
        make_a_move(page)
    expect(bo.locator(".curtain .standings")).to_contain_text(saying("Lee"))


def test_a_rematch_says_whom_it_leaves_out_and_who_must_wait(start_host, device):
    deal = dealing(*(f"{rank}C" for rank in "3456789T"))
    # One deck serves no more than eight, so the table cannot grow.
    options = ("--option=seats=8", "--option=decks=1", "--option=rounds=1")
    host = start_host("--game", "president", "--wait-for", 8, *options, patch=deal)
    names = ("Anastasia", "Bartholomew", "Christopher", "Dominique", "Evangeline", "Fitzgerald")
    names += ("Gwendolyn", "Hildegard")
    ana, bo, *others, _ = (join(device(), host.invite, name) for name in names)
    await_turn(ana)
    lee, max_ = (watching(host, device, name) for name in ("Leopoldine", "Maximilian"))
    for page in (lee, max_):
        button(page, "Join in").click()
        button(page, "Join the next match").click()
        expect(button(page, "Sit out the next match")).to_be_visible()
        button(page, "Close").click()
    choose(ana, "Players", "Let a bot play")
    for page in (bo, *others):
        make_a_move(page)
    bo.goto("about:blank")

    changes = "Leopoldine joins. Bartholomew is away and left out. Maximilian waits"
    expect(ana.locator(".next-match")).to_contain_text(saying(changes))
    expect(max_.locator(".next-match")).to_contain_text("You wait, as there is no room.")
    for page in (ana, max_):
        parts = (".curtain button", ".standings tr", ".next-match")
        expect_whole(page, *parts, sizes=[(360, 640)])
        unfold(page)
        expect(page.locator(".evening")).to_be_visible()

    button(ana, "Rematch").click()
    expect_hand(lee, ["4C"])
    expect(max_.get_by_text("You have asked to be in the next match.")).to_be_visible()
    bo.goto(host.address)
    expect(bo.get_by_text("You were away, so the table went on without you.")).to_be_visible()


def test_a_lobby_follows_how_options_bear_on_each_other_and_says_who_freed_a_seat(host, device):
    ana = join(device(), host.invite, "Ana")
    open_table(ana, "President", "Four players")
    bo = join(device(), host.invite, "Bo")
    button(ana, "Seat 2", exact=False).click()
    button(ana, "Free this seat").click()
    expect(bo.get_by_text("The table's leader freed your seat.")).to_be_visible()

    button(ana, "Change").click()
    ana.get_by_role("radio", name="House rules").check()
    ana.get_by_text("Places", exact=True).click()
    exchange = ana.get_by_role("switch", name="Exchange")
    expect(exchange).to_be_checked()
    button(ana, "Players: less").click()
    expect(exchange).not_to_be_checked()
    exchange.check()
    button(ana, "Save").click()
    expect(bo.locator(".lobby")).to_contain_text("5 rounds · Hints")
    expect(bo.locator(".lobby")).to_contain_text("The last place pays")

    button(ana, "Leave the table").click()
    open_table(ana, "Spades", "House rules", options={"Target": 300, "Floor": -100})
    expect(ana.locator(".lobby")).to_contain_text(re.compile("To 300 points.*falls to -100"))
    button(ana, "Change").click()
    ana.get_by_role("switch", name="Fixed length").check()
    expect(ana.get_by_role("spinbutton", name="Target")).to_be_disabled()
    button(ana, "Save").click()
    expect(ana.locator(".lobby")).to_contain_text("House rules 5 hands · Hints")


def test_whoever_left_a_losing_seat_is_told_that_the_loss_is_theirs(start_host, device):
    deal = dealing("3C 4D", "2C", "AC")
    _, ana, bo = seated(start_host, device, "president", 2, patch=deal, seats=3, rounds=1)
    for page in (ana, bo):
        let_a_bot_play(page)
    expect(ana.locator(".standings tr").last).to_contain_text("Ana's stand-in")
    expect(ana.locator(".curtain")).to_contain_text("its loss still counts as yours")
