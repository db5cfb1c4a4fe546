"""Choosing, saving and reading a table's rules."""

from playwright.sync_api import expect

from tests.browser.guests import button, join, start
from tests.browser.players import watching


def test_a_preset_is_adjusted_without_a_clash_saved_and_read_by_guests(host, device, check_access):
    ana = join(device(width=360, height=640), host.invite, "Ana")
    ana.locator(".tile", has_text="Spades").click()
    ana.get_by_role("radio", name="House rules").check()
    ana.locator("summary", has_text="Variants").click()
    ana.get_by_role("radio", name="Three-handed").check()
    button(ana, "Target: more").click()
    ana.get_by_role("radio", name="Cutthroat").check()
    ana.locator("summary", has_text="Bidding").click()
    expect(ana.get_by_role("radio", name="Suicide needs partners")).to_be_disabled()
    ana.get_by_role("radiogroup", name="Bidding").get_by_role("radio", name="Whiz").check()
    ana.locator("summary", has_text="Nil").click()
    expect(button(ana, "Cards passed on a nil: more")).to_be_disabled()
    check_access(ana)

    button(ana, "Name these rules").click()
    ana.get_by_label("What are they called?").fill("<i>Us</i>")
    button(ana, "Save rules").click()
    expect(ana.get_by_role("radio", name="<i>Us</i>")).to_be_checked()
    button(ana, "Open table").click()
    expect(ana.locator(".lobby")).to_contain_text("<i>Us</i>")
    expect(ana.locator(".lobby")).to_contain_text("There are no partners")
    expect(ana.locator(".lobby")).to_contain_text("To 550 points")
    expect(ana.locator(".chair")).to_have_count(4)
    expect(button(ana, "Start")).to_be_in_viewport(ratio=1)
    start(ana)

    bo = watching(host, device, "Bo")
    expect(bo.get_by_text("There are no partners")).to_be_visible()
    button(bo, "Got it").click()
    expect(bo.get_by_text("There are no partners")).to_be_hidden()
