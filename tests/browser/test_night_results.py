"""A night gives one answer to who won, and tells its people what its organiser changes."""

import re

import pytest
from playwright.sync_api import expect

from client.protocol import requests as ask
from tests.browser.crowd import Crowd
from tests.browser.guests import button, go, join, let_a_bot_play
from tests.browser.players import dealing, play_to_the_end
from tests.browser.test_night import NO_MASTER, PHONE, do, news, table_of, unfold_length
from tests.night_club import at_stage, night_setup

pytestmark = pytest.mark.slow


def test_a_duplicate_match_is_won_on_its_percentage_everywhere(start_host, device, check_access):
    # The cards decide the points alike at every table, so the match is a draw whoever has most.
    patch = NO_MASTER + "\n" + dealing("3C", "4D", "5H", "6S")
    host = start_host(patch=patch)
    with Crowd(host) as crowd:
        crowd.come("Bo")
        setup = night_setup("president", duplicate=True, sittings=1, largest=4)
        night = crowd.ask("Bo", ask.OpenNight(setup))
        crowd.come("Cy", "Di", "Ed", night=night)
        page, television = join(device(**PHONE), host.invite, "Ana"), device(1280, 720)
        television.goto(host.invite.replace("#", "?tv#"))
        expect(news(page)).to_contain_text("You are signed in")
        crowd.ask("Bo", ask.MakeDraw(night))
        draw = crowd.sees("Bo", at_stage("drawn"))["draw"]
        names = [{seat["name"] for seat in table["seats"]} for table in draw]
        (slow, *_) = next(table for table in names if "Ana" not in table) & crowd.guests.keys()
        crowd.idle.add(slow)
        crowd.ask("Bo", ask.StartSitting(night))
        play_to_the_end(page)
        result = page.locator(".curtain")
        expect(result.get_by_role("heading")).to_have_text("Your table has finished")
        expect(result.locator(".standings .icon")).to_have_count(0)
        crowd.idle.clear()
        # Any change to their screen makes them look at their turn again.
        crowd.ask(slow, ask.Presence(here=False))
        expect(result.get_by_role("heading")).to_have_text("It is a draw")
        expect(result.locator(".standings b")).to_have_text(["50%"] * 4)
        expect(result).to_contain_text("of 5")

    host.kill()
    host.start(patch)
    for each in (page, television):
        each.reload()
    expect(television.locator(".room-winners")).to_contain_text("the night")
    do(page, "Back to the night")
    expect(news(page)).to_contain_text(re.compile(r"You came \d\w\w of 5"))
    ranking = page.locator(".night-ranking tbody tr").all_text_contents()
    button(page, "Home").click()
    go(page, "Standings")
    expect(page.locator(".night-ranking tbody tr")).to_have_text(ranking)
    expect(page.locator(".placings")).to_be_hidden()
    check_access(page)
    button(page, "Home").click()
    go(page, "Past matches")
    expect(page.locator(".table-row")).to_have_text([re.compile("^A draw.*50%")] * 3)
    page.locator(".table-row").last.click()
    button(page, "Scores").click()
    expect(page.get_by_role("dialog")).to_contain_text("50%")

    with Crowd(host) as crowd:
        crowd.come("Flo")
        crowd.ask("Flo", ask.Open(ask.Setup("spades", "house")))
        expect(television.locator(".leaders h2")).to_have_text("Card night President")


def test_an_organisers_changes_are_told_and_a_repeated_partnership_is_pointed_out(host, device):
    page = join(device(**PHONE), host.invite, "Ana")
    with Crowd(host) as crowd:
        crowd.come("Bo")
        night = crowd.ask("Bo", ask.OpenNight(night_setup(sittings=2)))
        crowd.come("Cy", "Di", "Ed", night=night)
        do(page, "Sign in")
        do(page, "Sit the next one out")
        crowd.ask("Bo", ask.MakeDraw(night))
        first = crowd.sees("Bo", at_stage("drawn"))["draw"][0]["seats"]
        ana = next(who for who in crowd.ask("Bo", ask.ListPeople()) if who["name"] == "Ana")
        crowd.ask("Bo", ask.HandOn(night, ana["player"]))
        expect(page.get_by_text("You are now the organiser")).to_be_visible()
        unfold_length(page)
        do(page, "Remove a sitting")
        expect(page.get_by_text("A sitting was removed")).to_be_visible()
        do(page, "Start sitting 1")
        expect(news(page)).to_contain_text("you are not ranked", ignore_case=True)
        do(page, "Add a sitting", confirming=True)
        expect(page.get_by_text("The night now ends after sitting 2")).to_be_visible()
        do(page, "Sit this one out")
        expect(news(page)).to_contain_text("You sit this one out")
        crowd.sees("Bo", lambda screen: len(screen["night"]["draw"]) == 1)
        seats = crowd.sees("Bo", at_stage("drawn"))["draw"][0]["seats"]
        expect(table_of(page, 2)).to_have_count(0)
        for who in (seats[seats.index(first[0]) ^ 2], first[2]):
            button(table_of(page, 1), who["name"]).click()
        expect(page.get_by_text("been partners before")).to_contain_text(first[0]["name"])


def test_someone_whose_partner_has_gone_is_asked_by_another_and_agrees(host, device):
    with Crowd(host) as crowd:
        crowd.come("Bo")
        night = crowd.ask("Bo", ask.OpenNight(night_setup(format="pairs")))
        crowd.come("Cy", "Di", night=night)
        page = join(device(**PHONE), host.invite, "Ana")
        expect(news(page)).to_contain_text("You are signed in")
        crowd.ask("Bo", ask.MakeDraw(night))
        ana = crowd.sees("Bo", at_stage("drawn"))["people"][-1]["player"]
        crowd.ask("Bo", ask.StartSitting(night))
        let_a_bot_play(page)
        do(page, "Back to the night")
        for name in ("Cy", "Di"):
            crowd.ask(name, ask.SignOut(night))
        crowd.ask("Bo", ask.PairUp(night, ana))
        expect(news(page)).to_contain_text(re.compile("Bo.? would like to be your partner"))
        do(page, "Play with")
        expect(news(page)).not_to_contain_text("would like")
        expect(news(page)).to_contain_text(re.compile("You partner .?Bo"))
