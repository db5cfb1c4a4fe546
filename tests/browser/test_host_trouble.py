"""A host that cannot serve for a while, and then can."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button
from tests.browser.players import await_turn, make_a_move, seat_of, seated

DISK_IS_FULL = """
import os, sqlite3
from host.log.event_log import EventLog
def commit(self, works, real=EventLog.commit):
    if os.path.exists({flag!r}):
        error = sqlite3.OperationalError("database or disk is full")
        error.sqlite_errorname = "SQLITE_FULL"
        raise error
    return real(self, works)
EventLog.commit = commit
"""
NO_ROOM = """
import os
from host.net.gate import Gate
Gate.is_full = property(lambda _: os.path.exists({flag!r}))
"""


@pytest.fixture
def trouble(tmp_path):
    """A patched host is in trouble for as long as this file exists."""
    return tmp_path / "trouble"


def test_a_full_disk_puts_up_a_banner_until_play_resumes(start_host, device, trouble, check_access):
    host, page = seated(start_host, device, "spades", patch=DISK_IS_FULL.format(flag=str(trouble)))
    await_turn(page)
    trouble.touch()
    button(page, "4").click()
    button(page, "Bid 4").click()
    banner = page.get_by_role("group", name="Messages and choices").get_by_text("cannot write")
    expect(banner).to_contain_text("disk is full")
    expect(seat_of(page, "Ana")).to_contain_text("No bid yet")
    expect(button(page, "Bid 4")).to_be_enabled()
    assert page.get_by_text("cannot write").count() == 1
    check_access(page)

    trouble.unlink()
    expect(banner).to_be_hidden()
    assert [make_a_move(page), make_a_move(page)] == ["Bid", "Play"]
    assert host.logged("bid")[0]["tricks"] == 3


def test_a_full_host_says_so_and_lets_the_guest_in_later(start_host, device, trouble, check_access):
    trouble.touch()
    host, page = start_host(patch=NO_ROOM.format(flag=str(trouble))), device()
    page.goto(host.invite)
    expect(page.get_by_text("The host is full.")).to_be_visible()
    expect(page.get_by_text("Looking for the host")).to_be_hidden()
    check_access(page)

    trouble.unlink()
    expect(button(page, "Come in")).to_be_visible()
    expect(page.get_by_text("The host is full.")).to_be_hidden()
