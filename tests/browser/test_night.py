"""A card night on the page: the organiser's evening with a big screen, and a guest's."""

import re

import pytest
from playwright.sync_api import expect

from client.protocol import requests as ask
from tests.browser.crowd import Crowd
from tests.browser.guests import button, go, join, let_a_bot_play
from tests.browser.layout import expect_whole
from tests.browser.players import choose, dealing, play_to_the_end, saying
from tests.night_club import at_stage, night_setup

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 640}
NO_MASTER = "from engine.bots import roster\nroster.find_spec = lambda name: None"


def news(page):
    return page.get_by_role("region", name="What is next")


def table_of(page, number):
    return page.get_by_role("group", name=f"Table {number}", exact=True)


def do(page, action, confirming=False):
    button(page, re.compile(f"^{action}")).click()
    if confirming:
        button(page, action).click()


def signed(number):
    return f"{number:+g}".replace("-", "−") if number else "0"


def unfold_length(page):
    page.get_by_text("Length of the night").click()


def test_an_organiser_runs_a_night_that_the_big_screen_follows(start_host, device, check_access):
    host = start_host(patch=dealing("3C 4C", "3D 5D", "3H 6H", "3S 7S"))
    page, television = join(device(**PHONE), host.invite, "Ana"), device(1280, 720)
    television.goto(host.invite.replace("#", "?tv#"))
    do(page, "Hold a card night")
    expect(button(page, "Open the night", exact=False)).to_contain_text("About 1 h 10 min")
    expect(page.get_by_role("radio", name="Pairs")).to_have_count(0)
    for label, value in {"Sittings": 1, "Rounds": 1, "Largest table": 4}.items():
        page.get_by_role("spinbutton", name=label).fill(str(value))
    expect(button(page, "Open the night", exact=False)).to_contain_text("About 10 min")
    check_access(page)
    do(page, "Open the night")
    expect(news(page)).to_contain_text("1 signed in")

    with Crowd(host) as crowd:
        crowd.come("Bo", "Cy", "Di", night=1)
        crowd.come("Ed")
        do(page, "Sign someone in")
        do(page, "Ed")
        expect(television.get_by_role("heading", name="5 signed in")).to_be_visible()
        expect_whole(television, ".room li", ".room .qr", sizes=[(1280, 720)])
        unfold_length(page)
        do(page, "Add a sitting")
        do(page, "Make the draw")
        draw = crowd.sees("Bo", at_stage("drawn"))["draw"]
        names = [[seat["name"] for seat in table["seats"] if seat["player"]] for table in draw]
        before, after = (1, 2) if "Ana" in names[0] else (2, 1)
        expect(news(page)).to_contain_text(f"Go to table {before}")
        stuck = names[after - 1][0]
        button(table_of(page, before), "Ana").click()
        button(table_of(page, after), stuck).click()
        expect(news(page)).to_contain_text(f"Go to table {after}")
        expect(television.get_by_role("listitem", name=f"Table {after}")).to_contain_text("Ana")
        check_access(page)

        crowd.idle.add(stuck)
        do(page, "Start sitting 1")
        expect(page.locator(".prompts")).to_contain_text(f"Table {after}")
        choose(page, "Leave")
        expect(page.locator(".way-to-leave p > b")).to_have_text(
            ["A bot plays until I am back", "Sign out of the night"]
        )
        do(page, "Stay")
        play_to_the_end(page)
        result = page.locator(".curtain footer")
        expect(result).to_contain_text(f"Table {before} is still playing")
        expect(result.get_by_role("button")).to_have_text(["Back to the night", "Review"])
        expect_whole(page, ".curtain footer > *", sizes=[(360, 640), (640, 360)])
        do(page, "Back to the night")
        expect(table_of(page, before)).to_contain_text("Round 1 of 1")
        do(page, f"End table {before}")
        expect(page.get_by_role("dialog")).to_have_count(0)
        do(page, "End the table")

        expect(news(page)).to_contain_text("Sitting 2 of 2")
        standings = page.get_by_role("region", name="Standings so far")
        expect(standings.get_by_role("row", name="Ana")).to_be_visible()
        expect(standings.get_by_role("row", name=stuck)).to_have_count(0)
        expect(television.locator(".room-places li")).to_have_count(len(names[after - 1]))
        expect_whole(television, ".room .name", ".room h2", ".room .qr", sizes=[(1280, 720)])
        check_access(television)
        unfold_length(page)
        do(page, "End the night", confirming=True)
        winners = crowd.sees("Bo", at_stage("finished"))["winners"]
    expect(television.locator(".room-winners")).to_contain_text(winners[0])
    expect(news(page)).to_contain_text(re.compile(rf"You came \d\w\w of {len(names[after - 1])}"))
    button(page, "Home").click()
    go(page, "Past nights")
    page.get_by_role("link", name=winners[0]).click()
    expect(table_of(page, before)).to_contain_text("Ended early")


def test_a_guest_signs_in_with_one_tap_takes_a_partner_and_compares_a_deal(
    start_host, device, check_access
):
    host = start_host(patch=NO_MASTER)
    with Crowd(host) as crowd:
        crowd.come("Bo")
        setup = night_setup(format="pairs", duplicate=True, sittings=1)
        night = crowd.ask("Bo", ask.OpenNight(setup))
        crowd.come("Cy", night=night)
        page = join(device(**PHONE), host.invite, "Ana")
        expect(news(page)).to_contain_text("You are signed in")
        do(page, "Choose a partner")
        do(page, "Cy")
        expect(news(page)).to_contain_text(saying(["Your partner is ", "Cy", "."]))
        crowd.ask("Bo", ask.MakeDraw(night))
        expect(news(page)).to_contain_text(saying(["You partner ", "Cy", ", against ", "Bo"]))
        expect(page.get_by_role("group", name="Par")).to_contain_text("played by Sharps")
        expect(button(page, "Start sitting 1")).to_have_count(0)
        crowd.ask("Bo", ask.StartSitting(night))
        expect(page.locator(".hand .sprite").first).to_be_visible()
        let_a_bot_play(page)
        do(page, "Back to the night")
        expect(news(page)).to_contain_text("You are not ranked")
        deal = crowd.ask("Bo", ask.CompareDeal(night, 1, 1))

    go(page, "Compare the deals")
    go(page, "Compare hand 1")
    expect(page.get_by_role("radio", name="You and Cy")).to_be_checked()
    page.get_by_role("radio", name="Bo").check()
    side = [seat["name"] for seat in deal["tables"][0]["players"]].index("Bo") % 2
    margins = [table["points"][side] - table["points"][1 - side] for table in deal["tables"]]
    expect(page.locator(".night-held b")).to_have_text([f"Margin {signed(m)}" for m in margins])
    expect_whole(page, ".night-hand .card-chip", ".night-deal .button", sizes=[(360, 640)])
    check_access(page)
    button(page, "Replay: Par: Sharps").click()
    expect(page.locator(".replay .tableau")).to_be_visible()
    button(page, "The card night").click()
    expect(page.get_by_role("radio", name="Bo")).to_be_checked()
