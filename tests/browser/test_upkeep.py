"""The owner's Back up now and Stop the host, and moving to another computer."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from client.protocol.noise import public_key
from host.log.database import reading
from host.net.local_name import local_name
from tests.browser.guests import button, join, open_table, start
from tests.browser.players import expect_hand, hand_of
from tests.browser.test_local_name import NAMED, NEW, OLD, at, expect_home
from tests.browser.wifi import Wifi
from tests.host_process import HOST_NAME

pytestmark = pytest.mark.slow

# Longer than the page would wait in silence for an ordinary reply.
SLOW_DISK = """
import time
from host.log import database
database.flush = lambda file: time.sleep(2 if "backups" in str(file) else 0)"""


def back_up(owner):
    button(owner, "People").click()
    button(owner, "Back up now").click()
    return Path(owner.locator(".backup-outcome code").inner_text())


def real_name(db):
    """What the host would announce, where the tests' browser has a stand-in for it."""
    with reading(db) as opened:
        return local_name(public_key(opened["secrets"].get("noise")["value"]))


def stop(owner):
    button(owner, "Stop the host").click()
    button(owner, "Stop it").click()


def test_the_owner_is_shown_the_backup_and_everyone_that_the_host_was_stopped(
    start_host, device, check_access
):
    host = start_host(patch=SLOW_DISK)
    owner = join(device(360, 640), host.owner, "Olga")
    guest = join(device(), host.invite, "Ana")
    assert back_up(owner).is_file()
    expect(owner.locator(".backup-outcome")).to_be_in_viewport()
    check_access(owner)
    stop(owner)
    for page in (owner, guest):
        expect(page.locator(".alert")).to_contain_text(["The host was stopped."])
    expect(owner.get_by_role("dialog")).to_have_count(0)
    host.kill()
    host.start()
    expect(guest.locator(".alert")).to_have_count(0)


def test_after_a_move_to_another_computer_phones_are_known_at_the_name(
    start_host, device, tmp_path
):
    host, owner, guest = start_host(patch=NAMED), device(), device()
    with Wifi(host, OLD):
        expect_home(join(owner, at(OLD, host.owner), "Olga"), "Olga", HOST_NAME)
        expect_home(join(guest, at(OLD, host.invite), "Ana"), "Ana", HOST_NAME)
        open_table(guest, "Spades")
        start(guest)
        expect(guest.locator(".hand [data-card]")).to_have_count(13)
        hand, name = hand_of(guest), real_name(host.db)
        carried = shutil.copy(back_up(owner), tmp_path / "stick.db")
        stop(owner)
        expect(guest.get_by_text("The host was stopped.")).to_be_visible()
    host.kill()
    guest.goto("about:blank")

    host.db = tmp_path / "new laptop" / "cardtable.db"
    assert host.command("restore", carried, "--yes").returncode == 0
    host.start(NAMED)
    assert real_name(host.db) == name
    with Wifi(host, NEW):
        # One scans the new computer's code, and the other's page was left open.
        guest.goto(at(NEW, host.invite))
        guest.wait_for_url(host.address)
        expect_hand(guest, hand)
        expect(owner.locator(".alert")).to_have_count(0)
        button(owner, "People").click()
        expect(owner.locator(".people-entry summary")).to_contain_text(["Ana", "Olga"])
        expect(owner.get_by_text("1 device")).to_have_count(2)
