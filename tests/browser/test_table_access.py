"""axe-core on each screen of a match, and the settings that change how the table looks."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join
from tests.browser.players import await_turn, choose, hand_of, make_a_move, seated, tap_card, unfold

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "recall", "sheets"),
    [
        ("spades", "Last trick", ["Players", "Leave"]),
        ("president", "Cards played", ["Settings"]),
    ],
)
def test_no_screen_of_a_match_has_a_serious_fault(
    start_host, device, check_both_themes, game, recall, sheets
):
    _, page = seated(start_host, device, game, rounds=2)

    def check_sheet():
        expect(page.get_by_role("dialog")).to_be_visible()
        check_both_themes(page)
        page.keyboard.press("Escape")

    await_turn(page)
    button(page, "Hint").click()
    expect(page.locator(".advice")).to_be_visible()
    check_both_themes(page)
    page.reload()
    for _ in range(3):
        make_a_move(page)
    await_turn(page)
    tap_card(page, hand_of(page)[0])
    check_both_themes(page)
    button(page, recall).click()
    check_sheet()
    for path in ([], ["How to play"], *([sheet] for sheet in sheets)):
        choose(page, *path)
        expect(page.get_by_text("Loading…")).to_be_hidden()
        check_sheet()

    choose(page, "Pause")
    expect(button(page, "Resume")).to_be_visible()
    check_both_themes(page)
    button(page, "Resume").click()
    choose(page, "Players", "Let a bot play")
    expect(button(page, "Rematch")).to_be_visible()
    unfold(page)
    check_both_themes(page)
    choose(page, "Scores")
    check_sheet()


NEVER_SHUFFLES = """
from host.domain import due
due._due_in_match = lambda *_: None
"""


def test_the_shuffling_screen_names_the_players_and_has_no_serious_fault(
    start_host, device, check_both_themes
):
    page = join(device(), start_host("--game", "spades", patch=NEVER_SHUFFLES).invite, "Ana")
    expect(page.get_by_role("heading", name="Shuffling")).to_be_visible()
    expect(page.locator(".gathering li")).to_contain_text(["Ana", "Birch"])
    check_both_themes(page)


def test_looks_are_kept_on_the_device(start_host, device):
    _, page = seated(start_host, device, "spades")
    inks = """() => new Set([..."CDHS"].map((suit) => {
        const probe = document.body.appendChild(document.createElement("i"));
        probe.className = `suit-${suit}`;
        return getComputedStyle(probe).getPropertyValue("--ink");
    })).size"""
    assert page.evaluate(inks) == 2
    toolbar = page.locator("meta[name=theme-color]")
    by_day = toolbar.get_attribute("content")
    choose(page, "Settings")
    page.get_by_role("radio", name="Dark").check()
    page.get_by_role("switch", name="Four-colour suits").check()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    assert page.evaluate(inks) == 4
    assert toolbar.get_attribute("content") not in (by_day, "")


COUNTING = """
window.counts = {};
for (const [owner, name] of [
    [Element.prototype, "animate"], [OscillatorNode.prototype, "start"], [navigator, "vibrate"],
]) {
    const real = owner[name];
    counts[name] = 0;
    owner[name] = function (...given) { counts[name]++; return real.apply(this, given); };
}"""


def test_a_turn_moves_chimes_and_buzzes_unless_the_player_would_rather_not(start_host, device):
    screen = {"reduced_motion": "no-preference", "plays_media": True}
    _, page = seated(start_host, device, "spades", screen=screen)
    make_a_move(page)
    await_turn(page)
    page.evaluate(f"() => {{ {COUNTING} }}")

    def cues_of_a_turn():
        page.evaluate("for (const name in counts) counts[name] = 0")
        lines = page.get_by_role("log").inner_text()
        make_a_move(page)
        await_turn(page)
        expect(page.get_by_role("log")).not_to_have_text(lines)
        expect(page.get_by_role("log").locator("p").last).to_contain_text("Your turn")
        return page.evaluate("counts")

    assert all(cues_of_a_turn().values())
    page.emulate_media(reduced_motion="reduce")
    choose(page, "Settings")
    page.get_by_role("switch", name="Sounds").uncheck()
    page.get_by_role("switch", name="Buzz").uncheck()
    page.keyboard.press("Escape")
    assert not any(cues_of_a_turn().values())
