import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

from playwright.sync_api import expect

from client.protocol import requests as ask
from engine.deal import daily_seed, deal
from tests.browser.guests import button, go, join, let_a_bot_play
from tests.browser.players import choose, expect_hand
from tests.club import Guest
from tests.host_process import HOST_NAME


def test_the_daily_counts_once_and_is_kept_from_those_yet_to_play(host, device, check_access):
    ana = join(device(timezone_id="Asia/Kolkata", locale="en-GB"), host.invite, "Ana")
    go(ana, "Daily Spades")
    expect(ana.locator(".figures")).to_contain_text(re.compile("Next Daily0?5:30"))
    today = date.fromisoformat(ana.get_by_label("Date").input_value())
    button(ana, "Play").click()
    expect_hand(ana, deal(daily_seed("spades", today, 1), 1, 4)[0])
    choose(ana, "Leave")
    expect(button(ana, "Leave for good", exact=False)).to_contain_text("attempt is spent")
    button(ana, "Stay").click()
    choose(ana, "Players")
    expect(ana.get_by_role("dialog")).to_contain_text("your Daily attempt is not ranked")
    button(ana, "Close").click()
    let_a_bot_play(ana)
    button(ana, "Leaderboard").click()
    ana.get_by_role("link", name="Ana").click()
    expect(ana.locator(".replay")).to_be_visible()
    button(ana, "Back to the table").click()
    button(ana.locator(".curtain"), "Leave").click()
    go(ana, "Daily Spades")
    expect(ana.locator("section", has_text="With hints or a stand-in")).to_contain_text("Ana")
    expect(ana.locator(".figures")).to_contain_text("Day streak1")
    expect(button(ana, "Practise")).to_be_visible()
    check_access(ana)

    button(ana, "Copy your result").click()
    ana.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    ana.keyboard.press("ControlOrMeta+V")
    expect(ana.locator("body > textarea")).to_have_value(ana.locator(".share").inner_text())

    bo = join(device(), host.invite, "Bo")
    go(bo, "Past matches")
    expect(bo.get_by_text("Finish today's Daily to see it")).to_be_visible()
    bo.goto(f"{host.address}#/replay/1")
    expect(bo.get_by_role("alert")).to_contain_text("Daily")

    bo.goto(f"{host.address}#/daily/spades")
    button(bo, "Play").click()
    expect(bo.locator(".bid-pad")).to_be_visible()
    button(ana, "Home").click()
    button(ana.get_by_role("group").filter(has_text="Bo"), "Watch").click()
    choose(ana, "Players")
    expect(ana.get_by_role("dialog").get_by_role("listitem")).to_have_count(4)
    expect(button(ana, "Ask for this seat")).to_have_count(0)
    ana.keyboard.press("Escape")
    choose(ana, "Leave")

    go(ana, "Daily Spades")
    button(ana, "The day before").click()
    button(ana.locator(".daily", has_text="An earlier day"), "Practise").click()
    expect_hand(ana, deal(daily_seed("spades", today - timedelta(1), 1), 1, 4)[0])


def play_alone(host, name):
    """Today's Spades through the Python client, far sooner than by taps. Gives the score."""

    async def play():
        guest = Guest(host.invite.replace(HOST_NAME, "127.0.0.1"))
        await guest.sees(bool)
        for request in (ask.Name(name), ask.Open(ask.Setup("spades", "daily")), ask.Start()):
            await guest.request(request)
        await guest.play_until()
        await guest.hang_up()
        return guest.view["totals"][0]

    # Playwright's event loop is running in this thread.
    with ThreadPoolExecutor() as elsewhere:
        return elsewhere.submit(asyncio.run, play()).result()


def test_unaided_attempts_are_ranked_and_equal_scores_share_a_place(host, device, check_access):
    score = play_alone(host, "Cy")
    page = join(device(), host.invite, "Ana")
    go(page, "Daily Spades")
    board = page.locator("section", has_text="Leaderboard")
    expect(board.locator("bdi")).to_have_text(["Cy"])
    assert play_alone(host, "Di") == score
    expect(board.locator("bdi")).to_have_text(["Cy", "Di"])
    expect(board.locator(".podium")).to_have_text(["1", "1"])
    expect(board.locator(".score")).to_have_text([str(score).replace("-", "\N{MINUS SIGN}")] * 2)
    expect(board.get_by_role("link")).to_have_count(0)
    check_access(page)
