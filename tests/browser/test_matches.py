"""Whole matches, played as people play them."""

import json
import re

from playwright.sync_api import expect

from engine.record import referee
from tests.browser.guests import button, go
from tests.browser.layout import expect_readable, expect_whole
from tests.browser.players import (
    acknowledged,
    await_turn,
    hand_of,
    listening,
    make_a_move,
    play_to_the_end,
    play_until,
    saying,
    seat_of,
    seated,
    tap,
    unfold,
)

PHONE = {"has_touch": True, "is_mobile": True}


def verdict(host):
    """The record of the host's only match, and the totals that the referee finds in it."""
    record = json.loads(host.command("export").stdout)
    return record, referee(record).verdict()["totals"]


def standings(page):
    totals = page.locator(".curtain .standings td").all_inner_texts()
    return [int(total.replace("\N{MINUS SIGN}", "-")) for total in totals]


def test_two_phones_play_president_through_an_exchange_and_start_a_rematch(start_host, device):
    options = {"seats": 3, "rounds": 2, "exchange": True}
    host, ana, bo = seated(start_host, device, "president", 2, screen=PHONE, **options)
    assert not ana.evaluate("isSecureContext")

    play_until("next", ana, bo)
    expect(bo.locator(".curtain")).to_contain_text(re.compile("President.*Citizen.*Scum"))
    expect(bo.locator(".curtain").get_by_role("link", name="Deal verified")).to_be_visible()
    tap(button(ana, "Next round"))
    expect(ana.locator(".curtain")).to_contain_text(saying("Waiting for Bo"))
    play_to_the_end(ana, bo)

    record, totals = verdict(host)
    assert any(move.startswith("give") for _, move in record["rounds"][1]["moves"])
    assert standings(ana) == standings(bo) == sorted(totals, reverse=True)
    unfold(bo)
    expect(bo.locator(".evening li").first).to_contain_text("of 1")
    expect(button(bo, "Rematch")).to_be_hidden()
    tap(button(ana, "Rematch"))
    expect(bo.get_by_text("Round 1 of 2")).to_be_visible()
    assert len(hand_of(bo)) >= 17


def test_two_phones_play_spades_with_a_blind_nil_and_go_on_to_another_game(
    start_host, device, check_access
):
    host, ana, bo = seated(start_host, device, "spades", 2, screen=PHONE, rounds=1, blind_nil=True)

    await_turn(ana)
    assert hand_of(ana) == hand_of(bo) == []
    tap(button(ana, "Blind nil"))
    acknowledged(ana, lambda: tap(button(ana, "Bid blind nil")))
    assert len(hand_of(ana)) == 13
    expect(seat_of(bo, "Ana")).to_contain_text("Blind nil")
    assert make_a_move(bo) == "Bid"
    assert play_to_the_end(ana, bo) == ["Play"] * 24  # Each last card plays itself.

    record, totals = verdict(host)
    assert [0, "blind nil"] in record["rounds"][0]["moves"]
    assert standings(ana) == standings(bo) == sorted(totals, reverse=True)
    expect(ana.locator(".curtain").get_by_role("link", name="Deal verified")).to_be_visible()
    unfold(ana)
    expect(ana.locator(".side-sheet.ours")).to_contain_text(re.compile("Blind nil (made|lost).200"))
    expect(ana.locator(".side-sheet.ours")).to_contain_text("You Blind nil, won")
    expect_whole(ana, ".curtain footer button")
    expect_readable(ana)
    tap(button(ana, "Another game"))
    expect(bo.locator(".lobby")).to_be_visible()

    tap(button(bo, "Leave the table"))
    go(bo, "Standings")
    go(bo, "Your record")
    with_and_against = bo.get_by_role("row", name="Ana").get_by_role("cell")
    expect(with_and_against).to_have_text(["\N{EN DASH}", f"{totals[1] > totals[0]:d} of 1"])
    check_access(bo)


def tab_to(page, selector):
    for _ in range(30):
        if page.evaluate("selector => document.activeElement.matches(selector)", selector):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}.")


def move_by_keyboard(page):
    keys = page.keyboard
    if page.locator(".bid-pad").count():
        tab_to(page, ".bid-pad button:nth-of-type(3)")
        keys.press("Space")
        tab_to(page, ".dock .primary")
    else:
        tab_to(page, ".hand button")
        while page.locator(".blocked:focus").count():
            keys.press("ArrowRight")
        keys.press("Enter")
    acknowledged(page, lambda: keys.press("Enter"))
    if hand_of(page):
        expect(page.locator(".live :focus")).to_have_count(1)


def test_a_match_can_be_played_by_keyboard_alone_and_every_card_is_announced(start_host, device):
    _, page = seated(start_host, device, "spades", screen={"width": 1280, "height": 720}, rounds=1)
    expect(page.get_by_role("log")).to_contain_text("Your turn to bid")
    heard_so_far = listening(page)

    play_until("over", page, move=move_by_keyboard)

    heard = heard_so_far()
    assert "You bid 2." in heard
    assert len(set(re.findall(r"plays? the (\w+ of \w+)", heard))) == 52
    assert len(re.findall("takes? the trick", heard)) == heard.count("Your turn") == 13
    assert "The score is" in heard
    expect(button(page, "Rematch")).to_be_focused()
