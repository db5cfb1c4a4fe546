"""Nothing covers or crops what a player needs, from a small phone to a big screen."""

import re
from decimal import Decimal

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join, open_table, start
from tests.browser.layout import SIZES, expect_a_thumb_for_each_card, expect_whole
from tests.browser.players import (
    acknowledged,
    await_turn,
    dealing,
    hand_of,
    make_a_move,
    play_until,
    seated,
)
from tests.playing import filled

pytestmark = pytest.mark.slow

TABLE = (".dock button, .top-bar button", ".desk p", ".seat-plate")
BIG = SIZES[2:]
LONG_NAMES = ("Maximiliana Wood", "Bartholomew Hart", "Cy", "Dee", "Eli", "Fay", "Gus")


def take_hint(page):
    button(page, "Hint").click()
    expect(page.locator(".advice")).to_be_visible()


def television_at(host, device):
    television = device(1280, 720)
    television.goto(host.invite.replace("#", "?tv#"))
    expect(television.locator(".sideboard .standings")).to_be_visible()
    return television


def test_a_bid_is_chosen_with_every_control_and_seat_in_sight(start_host, device):
    deal = dealing(*filled(["", "", "", ""]))
    _, page = seated(start_host, device, "spades", patch=deal, blind_nil=True)
    await_turn(page)
    expect_whole(page, *TABLE)
    acknowledged(page, button(page, "Look at my cards").click)
    take_hint(page)
    expect_whole(page, *TABLE)


def test_bid_practice_shows_four_suits_that_add_up_to_its_heading(start_host, device):
    # Each suit of this hand takes a long sentence.
    deal = dealing(*filled(["AC KC QC 4C 3C KD QH 2H AS QS JS 4S 2S", "", "", ""]))
    page = join(device(), start_host(patch=deal).invite, "Ana")
    open_table(page, "Spades", "Bid practice")
    start(page)
    expect(page.locator(".worth .card-chip")).to_have_count(4)
    total, *suits = map(Decimal, re.findall(r"\d+\.\d", page.locator(".worth").inner_text()))
    assert sum(suits) == total
    expect_whole(page, *TABLE, ".worth .card-chip")
    button(page, "in diamonds", exact=False).click()
    expect(page.locator(".worth p")).to_contain_text("you can trump diamonds")
    take_hint(page)
    expect(page.locator(".advice")).to_contain_text(f"about {total} tricks")
    expect_whole(page, *TABLE, ".worth .card-chip")


def test_at_seven_seats_no_hint_prompt_or_score_sheet_hides_a_seat(start_host, device):
    deal = dealing("3C 3D 4C 5C 6C 7C", "QC QD 4D", *(f"{rank}H" for rank in "45678"))
    _, page = seated(start_host, device, "president", patch=deal, seats=7)
    await_turn(page)
    take_hint(page)
    expect_whole(page, *TABLE)
    page.reload()  # Puts the hint's cards down, so that the pair of threes is led whatever it said.
    make_a_move(page)
    expect(page.locator(".prompt")).to_contain_text("beat a pair of queens")
    expect_whole(page, *TABLE)
    take_hint(page)
    expect_whole(page, *TABLE)
    play_until("next", page)
    expect_whole(page, ".curtain button", ".places tr")


def test_seven_people_see_the_whole_result_and_the_big_screen_its_code(start_host, device):
    deal = dealing(*(f"{rank}C" for rank in "3456789"))
    options = ("--option=seats=7", "--option=rounds=1")
    host = start_host("--game", "president", "--wait-for", 7, *options, patch=deal)
    pages = [join(device(), host.invite, name) for name in LONG_NAMES]
    await_turn(pages[0])
    television = television_at(host, device)
    for page in pages[:-1]:
        make_a_move(page)
    expect(pages[0].locator(".curtain .standings tr")).to_have_count(7)
    expect(television.locator(".sideboard .placings tbody tr")).to_have_count(7)

    expect_whole(pages[0], ".curtain button", ".standings tr")
    expect_whole(television, ".qr", ".sideboard tr", sizes=BIG)


def test_ten_seats_are_all_in_sight_from_the_lobby_to_the_result(start_host, device):
    others = (f"{rank}D" for rank in "456789TJQ")
    deal = dealing(" ".join(f"{rank}C" for rank in "3456789TJQK"), *others)
    options = ("--option=seats=10", "--option=rounds=2", "--option=exchange=false")
    host = start_host("--game", "president", "--wait-for", 2, *options, pace=0.001, patch=deal)
    page = join(device(), host.invite, "Ana")
    expect(page.locator(".chair")).to_have_count(10)
    expect_whole(page, ".chair small", ".lobby .primary", sizes=SIZES[:3])
    start(page)
    await_turn(page)
    take_hint(page)
    expect_whole(page, *TABLE)
    television = television_at(host, device)
    expect_whole(television, ".seat-plate", ".qr", ".sideboard tr", sizes=BIG)
    television.close()

    play_until("next", page)
    expect_whole(page, ".curtain button", ".places tr")
    play_until("over", page)
    expect_whole(page, ".curtain button", ".standings tr")


def test_twenty_four_cards_each_offer_a_thumb_and_hide_no_seat(start_host, device):
    twins = " ".join(f"{rank}C {rank}C" for rank in "3456789TJQK")
    deal = dealing(f"{twins} LJ HJ", *(f"{rank}D" for rank in "4567"))
    _, page = seated(start_host, device, "president", patch=deal, seats=5, decks=2, jokers="wild")
    await_turn(page)
    assert len(hand_of(page)) == 24
    for width, height in SIZES[:2]:
        page.set_viewport_size({"width": width, "height": height})
        expect_whole(page, *TABLE, sizes=[(width, height)])
        expect_a_thumb_for_each_card(page)
    take_hint(page)
    expect_whole(page, *TABLE, sizes=SIZES[:3])


def test_the_big_screen_names_both_partners(start_host, device):
    host = start_host("--game", "spades", "--wait-for", 2)
    ana, _ = (join(device(), host.invite, name) for name in LONG_NAMES[:2])
    await_turn(ana)
    television = television_at(host, device)
    expect_whole(television, ".qr", ".plaque span", ".sideboard th", ".seat-plate", sizes=BIG)
