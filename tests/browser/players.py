"""What a person does at the table."""

import json
import re
import time

from playwright.sync_api import expect

from tests.browser.guests import button, join

# Cards overlap, and each shows its top left corner.
CORNER = {"x": 20, "y": 24}
NAMES = ("Ana", "Bo", "Cy", "Dee")
STUCK_SECONDS = 60


def seated(start_host, device, game, guests=1, pace=0.01, patch="", screen=None, **options):
    """A host with a match under way, and its guests' pages by seat. It waits at each score."""
    pairs = [f"--option={key}={json.dumps(value)}" for key, value in options.items()]
    host = start_host("--game", game, "--wait-for", guests, *pairs, pace=pace, patch=patch)
    pages = [join(device(**screen or {}), host.invite, name) for name in NAMES[:guests]]
    for page in pages:
        expect(page.locator(".hand .sprite").first).to_be_visible()
    return host, *pages


def watching(host, device, name):
    page = join(device(), host.invite, name)
    button(page, "Watch", exact=False).click()
    expect(page.locator(".tableau")).to_be_visible()
    return page


def dealing(*hands):
    """A patch for the host, to deal these hands in every round."""
    return (
        "from engine.cards import read_cards\n"
        "from engine.match.state import Match\n"
        f"Match.hands_for = lambda *_: tuple(map(read_cards, {hands!r}))"
    )


def tap(target, **where):
    touch = target.page.evaluate("navigator.maxTouchPoints")
    (target.tap if touch else target.click)(**where)


def card(page, name):
    return page.locator(f".hand [data-card='{name}']")


def tap_card(page, name):
    tap(card(page, name).first, position=CORNER)


def hand_of(page, only=""):
    cards = page.locator(f".hand [data-card]{only}")
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def expect_hand(page, cards):
    expect(page.locator(".hand [data-card]")).to_have_count(len(cards))
    for card in cards:
        expect(page.locator(f'.hand [data-card="{card}"]')).to_be_attached()


def raised(page):
    return hand_of(page, "[aria-pressed=true]")


def seat_of(page, name):
    return page.locator(".seat", has=page.locator("bdi", has_text=name))


def saying(words):
    """Matches a sentence whose names are wrapped in the marks that isolate their direction."""
    return re.compile("[\u2068\u2069]?".join(map(re.escape, words)))


def listening(page):
    """Gives a function that returns all that a screen reader has been told since."""
    page.get_by_role("log").evaluate("""log => {
        window.heard = "";
        const hear = (change) => change.addedNodes.forEach((line) => heard += line.textContent);
        new MutationObserver((changes) => changes.forEach(hear)).observe(log, {childList: true});
    }""")
    return lambda: page.evaluate("heard")


def choose(page, *items):
    """Opens the menu, and presses each item in turn."""
    button(page, "Menu").click()
    for item in items:
        button(page.get_by_role("dialog"), item).click()


def unfold(page):
    """Shows what a result keeps under More."""
    page.locator(".curtain .more > summary").click()


def leave(page, way):
    choose(page, "Leave")
    button(page.get_by_role("dialog"), way, exact=False).click()


def await_turn(page):
    expect(page.locator(".my-turn")).to_be_visible()


def acknowledged(page, action):
    """Does `action`, and waits until the host has accepted the move that it makes."""
    done = page.locator(".live").get_attribute("data-done")
    action()
    expect(page.locator(".live")).not_to_have_attribute("data-done", done)


def make_a_move(page):
    """Waits for the turn, and plays the first thing allowed. Gives the button's word."""
    await_turn(page)
    dock = page.locator(".dock")
    phase = page.locator(".tableau").get_attribute("data-phase")
    if phase == "bidding":
        if button(dock, "Look at my cards").count():
            acknowledged(page, lambda: tap(button(dock, "Look at my cards")))
        tap(button(page.locator(".bid-pad"), "3"))
        word = "Bid"
    elif phase == "exchange":
        owed = int(re.search(r"\d", page.locator(".prompt").inner_text())[0])
        for name in hand_of(page)[:owed]:
            tap_card(page, name)
        word = "Give"
    elif playable := hand_of(page, ":not(.blocked)"):
        if not raised(page):
            tap_card(page, playable[0])
        word = "Play"
    else:
        word = "Pass"
    acknowledged(page, lambda: tap(button(dock, re.compile(f"^{word}"))))
    return word


def waiting_for(page):
    """What the page wants of its player: "move", "next", "over" or nothing."""
    return page.evaluate("""() => {
        const primary = document.querySelector(".curtain .primary:not([aria-disabled=true])");
        if (document.querySelector(".curtain .standings")) return "over";
        if (primary?.textContent.startsWith("Next")) return "next";
        // The last card of a hand of Spades plays itself. President's cards have a ladder.
        const playsItself = document.querySelector(".hand .sprite:only-child:not(:has(.ladder))");
        return document.querySelector(".my-turn") && !playsItself ? "move" : null;
    }""")


def play_until(stop, *pages, move=make_a_move, go_on=tap):
    """Plays for every page until all of them want `stop`. Gives what each move returned."""
    made, moved_at = [], time.monotonic()
    while True:
        wishes = [waiting_for(page) for page in pages]
        if all(wish == stop for wish in wishes):
            return made
        due = [(page, wish) for page, wish in zip(pages, wishes, strict=True) if wish != stop]
        match next((each for each in due if each[1] in ("move", "next")), None):
            case page, "move":
                made.append(move(page))
                moved_at = time.monotonic()
            case page, "next":
                go_on(page.locator(".curtain .primary"))
                expect(button(page, re.compile("^Next"))).to_be_hidden()
            case None:
                assert time.monotonic() < moved_at + STUCK_SECONDS, "The match is stuck."
                pages[0].wait_for_timeout(50)


def play_to_the_end(*pages):
    return play_until("over", *pages)
