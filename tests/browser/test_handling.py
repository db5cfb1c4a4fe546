"""Flicks, drags, one tap, choosing ahead of the turn, and the order of the hand."""

import signal
import time

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join
from tests.browser.players import (
    acknowledged,
    await_turn,
    card,
    choose,
    dealing,
    hand_of,
    make_a_move,
    raised,
    seated,
    tap_card,
)
from tests.playing import filled

pytestmark = pytest.mark.slow

TOUCH = {"has_touch": True}
SPADES = dealing(*filled(["AC KC QC JC 2C 3D 2S", "4C 5C 2D", "3C 6C 7C", "8C 9C TC"]))
PRESIDENT = dealing("3C 3D 5C 9C 9D KC", "4C 4D 6C 8C 8D AC", "7C 7D 7H 7S")


def swipe(page, name, *legs):
    """A finger from that card. Each leg is pixels across, pixels down, and milliseconds."""
    box = card(page, name).bounding_box()
    x, y = box["x"] + 18, box["y"] + 22
    send = page.context.new_cdp_session(page).send
    page.evaluate("() => { window.now ??= performance.now(); performance.now = () => now }")
    send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    for across, down, length in legs:
        for _ in range(3):
            x, y = x + across / 3, y + down / 3
            page.evaluate(f"now += {length / 3}")
            touch = {"type": "touchMove", "touchPoints": [{"x": x, "y": y}]}
            send("Input.dispatchTouchEvent", touch)
            page.evaluate("new Promise(requestAnimationFrame)")
    send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.evaluate("now += 1000")


def at_the_first_lead(start_host, device, guests=1):
    host, *pages = seated(start_host, device, "spades", guests, patch=SPADES, screen=TOUCH)
    for page in pages:
        make_a_move(page)
    await_turn(pages[0])
    return host, *pages


def test_a_flick_or_a_drag_plays_and_a_brush_or_a_change_of_mind_does_not(start_host, device):
    host, ana = at_the_first_lead(start_host, device)
    for legs in (
        [(150, -20, 60)],
        [(40, 0, 30), (0, -250, 90)],
        [(0, -30, 30)],
        [(0, -70, 900)],
        [(0, -250, 300), (0, 240, 300)],
    ):
        swipe(ana, "AC", *legs)
    swipe(ana, "2S", (0, -250, 90))
    expect(ana.get_by_text("You cannot lead a spade")).to_be_visible()
    assert (len(hand_of(ana)), raised(ana)) == (13, [])

    acknowledged(ana, lambda: swipe(ana, "KC", (0, -70, 60)))
    await_turn(ana)
    acknowledged(ana, lambda: swipe(ana, "AC", (20, -250, 2000)))
    own = [play["cards"] for play in host.logged("played") if play["seat"] == 0]
    assert own == [["KC"], ["AC"]]


def test_a_set_is_thrown_whole_or_as_much_of_it_as_is_raised(start_host, device):
    _, ana, bo, cy = seated(
        start_host, device, "president", 3, patch=PRESIDENT, screen=TOUCH, seats=3
    )
    await_turn(ana)
    acknowledged(ana, lambda: swipe(ana, "3D", (0, -250, 90)))
    assert hand_of(ana) == ["5C", "9C", "9D", "KC"]

    # Cy chooses early, and Bo then lays what her sevens cannot beat.
    tap_card(cy, "7H")
    button(cy, "Play a pair of 7s").click()
    expect(cy.locator(".prompt")).to_contain_text("You will play 7♣ 7♥")
    acknowledged(bo, lambda: swipe(bo, "8C", (0, -250, 90)))
    expect(cy.get_by_text("That does not beat a pair of 8s.")).to_be_visible()
    assert (len(hand_of(cy)), raised(cy)) == (4, [])


def test_a_card_chosen_early_is_played_when_the_turn_comes_if_it_may_be(start_host, device):
    host, ana, bo = at_the_first_lead(start_host, device, 2)

    def choose_early(name):
        tap_card(bo, name)
        tap_card(bo, name)
        expect(bo.locator(".hand .early")).to_have_attribute("data-card", name)

    def lead(name):
        await_turn(ana)
        tap_card(ana, name)
        acknowledged(ana, lambda: tap_card(ana, name))

    choose_early("5C")
    tap_card(bo, "5C")
    assert raised(bo) == []
    choose_early("4C")
    acknowledged(bo, lambda: lead("AC"))
    assert "4C" not in hand_of(bo)

    await_turn(ana)
    choose_early("2D")
    lead("KC")
    expect(bo.get_by_text("You must follow clubs")).to_be_visible()
    assert "2D" in hand_of(bo) and raised(bo) == []
    assert [play["cards"] for play in host.logged("played") if play["seat"] == 1] == [["4C"]]


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="Needs a host that can stall.")
def test_ones_own_card_moves_before_the_host_answers_and_comes_back_if_refused(start_host, device):
    refusing = """
from client.protocol.refusals import Refusal
from host.domain import match_rules
move = match_rules._move
def all_but_kings(match, seat, text, now):
    if text == "play KC":
        raise Refusal.STALE()
    return move(match, seat, text, now)
match_rules._move = all_but_kings"""
    host, ana = seated(start_host, device, "spades", patch=SPADES + refusing)
    make_a_move(ana)
    await_turn(ana)
    with host.stalled():
        tap_card(ana, "KC")
        tap_card(ana, "KC")
        expect(ana.get_by_role("img", name="king of clubs, laid by you")).to_be_visible()
        expect(card(ana, "KC")).to_have_count(0)
    expect(ana.get_by_text("The table has moved on")).to_be_visible()
    expect(card(ana, "KC")).to_be_visible()
    expect(ana.locator(".centre .sprite")).to_have_count(0)


def test_the_order_of_the_hand_and_one_tap_play_are_kept_on_the_device(start_host, device):
    _, ana, _ = seated(start_host, device, "president", 2, patch=PRESIDENT, seats=3)

    def order_after(*choices):
        choose(ana, "Settings")
        for choice in choices:
            ana.get_by_label(choice, exact=choice != "Play with one tap").check()
        ana.keyboard.press("Escape")
        return " ".join(hand_of(ana))

    assert order_after("High first") == "KC 9C 9D 5C 3C 3D"
    assert order_after("By suit") == "KC 9C 5C 3C 9D 3D"
    assert order_after("Low first", "Play with one tap") == "3C 5C 9C KC 3D 9D"
    ana.reload()
    await_turn(ana)
    assert " ".join(hand_of(ana)) == "3C 5C 9C KC 3D 9D"
    tap_card(ana, "9C")
    assert raised(ana) == ["9C", "9D"]
    # The page's time stands still, so the second tap is half of a double tap.
    ana.evaluate("() => { const now = performance.now(); performance.now = () => now }")
    acknowledged(ana, lambda: tap_card(ana, "5C"))
    tap_card(ana, "KC")
    assert "5C" not in hand_of(ana) and raised(ana) == []


def test_the_tap_after_a_flick_is_not_taken_for_stopping_a_fling(start_host, device):
    _, ana = at_the_first_lead(start_host, device)
    box, send = card(ana, "AC").bounding_box(), ana.context.new_cdp_session(ana).send
    undo, began = button(ana, "Take back", exact=False).bounding_box(), time.time()

    def touch(kind, after, *at):
        points = [{"x": at[0], "y": at[1]}] if at else []
        event = {"type": kind, "touchPoints": points, "timestamp": began + after}
        send("Input.dispatchTouchEvent", event)

    ana.evaluate("addEventListener('click', () => window.clicked = true, true)")
    for step in range(6):
        kind = "touchMove" if step else "touchStart"
        touch(kind, step * 0.012, box["x"] + 18, box["y"] + 22 - 50 * step)
    touch("touchEnd", 0.065)
    touch("touchStart", 0.15, undo["x"] + 20, undo["y"] + 20)
    touch("touchEnd", 0.18)
    ana.wait_for_function("() => window.clicked")


def test_a_card_keeps_its_row_as_the_hand_empties(start_host, device):
    deal = dealing(*(" ".join(rank + suit for rank in "3456789TJ") for suit in "CDH"))
    _, ana = seated(start_host, device, "president", patch=deal, pace=60, seats=3)
    tops = "cards => cards.map(card => card.getBoundingClientRect().top)"
    await_turn(ana)
    before = ana.locator(".hand button").evaluate_all(tops)
    assert before[-1] - before[0] > 40
    make_a_move(ana)
    assert ana.locator(".hand button").evaluate_all(tops) == pytest.approx(before[1:], abs=8)


def test_a_card_on_its_way_takes_no_tap_from_what_it_passes_over(start_host, device):
    host = start_host("--game", "spades", "--wait-for", 2)
    ana = join(device(reduced_motion="no-preference"), host.invite, "Ana")
    # Every flight stands still at its start, where the card is dealt from.
    ana.evaluate("""() => {
        const {animate} = Element.prototype;
        window.flights = [];
        Element.prototype.animate = function (...how) {
            const flight = animate.apply(this, how);
            if (this.matches(".hand .sprite")) flights.push(flight), flight.pause();
            return flight;
        };
    }""")
    button(ana, "Start").click()
    await_turn(ana)
    caught = """() => [...document.querySelectorAll(".hand .sprite")].filter((card) => {
        const {x, y, width, height} = card.getBoundingClientRect();
        return document.elementsFromPoint(x + width / 2, y + height / 2).includes(card);
    }).length"""
    assert len(hand_of(ana)) == 13
    assert ana.evaluate(caught) == 0
    ana.evaluate("Promise.all(flights.map((flight) => (flight.finish(), flight.finished)))")
    ana.evaluate("new Promise(requestAnimationFrame)")
    assert ana.evaluate(caught) == 13
