"""Asking the table to end a match."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button
from tests.browser.layout import expect_whole
from tests.browser.players import choose, leave, make_a_move, saying, seat_of, seated

pytestmark = pytest.mark.slow

PHONE = {"width": 360, "height": 640}


def refusing_after(seconds):
    return (
        "import functools, tools.commands.host as command\n"
        f"command.Waits = functools.partial(command.Waits, question={seconds})"
    )


def question(page):
    return page.get_by_role("group", name="Question to the table")


def test_a_question_outlasts_a_reload_and_a_restart_and_needs_every_yes(
    start_host, device, check_access
):
    patient = refusing_after(300)
    host, ana, bo, cy = seated(start_host, device, "spades", 3, screen=PHONE, patch=patient)
    television = device(1280, 720)
    television.goto(host.invite.replace("#", "?tv#"))
    expect(television.locator(".tableau")).to_be_visible()
    choose(cy, "Scores")
    choose(ana, "Leave")
    expect(button(ana, "Leave for good", exact=False)).to_contain_text("a loss still counts")
    button(ana, "Ask to end the match", exact=False).click()
    expect(question(cy)).to_contain_text(saying("Ana asks to end the match"))
    expect(television.locator(".curtain")).to_contain_text(saying("Play waits for Bo and Cy"))
    expect(question(bo).get_by_role("timer")).to_have_text(re.compile(r"^2\d\d s"))
    expect_whole(bo, ".prompt-card > *", sizes=[(360, 640), (640, 360)])
    button(question(cy), "No").click()
    expect(ana.get_by_text(saying("Cy said no. Play goes on."))).to_be_visible()
    leave(ana, "Ask to end the match")
    expect(ana.get_by_text("ask again after your next move")).to_be_visible()
    button(ana, "Stay").click()

    make_a_move(ana)
    leave(ana, "Ask to end the match")
    button(question(bo), "Yes").dblclick()
    expect(question(bo)).to_contain_text(saying("Play waits for Cy."))
    host.kill()
    host.start(patient)
    cy.reload()
    check_access(bo)
    button(question(cy), "Yes").click()
    expect(bo.get_by_role("heading", name=saying("Ana ended the match"))).to_be_visible()
    expect(question(bo)).to_be_hidden()


def test_silence_refuses_and_someone_away_cannot_be_asked(start_host, device):
    _, ana, bo = seated(start_host, device, "spades", 2, patch=refusing_after(2))
    leave(bo, "Ask to end the match")
    expect(bo.get_by_text(saying("Ana did not answer in time"))).to_be_visible()
    bo.goto("about:blank")
    expect(seat_of(ana, "Bo")).to_contain_text("Away")
    leave(ana, "Ask to end the match")
    expect(ana.get_by_text("Bo is away, and cannot be asked")).to_be_visible()
