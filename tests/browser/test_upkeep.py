"""The owner's Back up now and Stop the host, and moving to another computer."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join

pytestmark = pytest.mark.slow


def back_up(owner):
    button(owner, "People").click()
    button(owner, "Back up now").click()
    return Path(owner.locator(".backup-outcome code").inner_text())


def stop(owner):
    button(owner, "Stop the host").click()
    button(owner, "Stop it").click()


def test_the_owner_is_shown_the_backup_and_everyone_that_the_host_was_stopped(
    host, device, check_access
):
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
