import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, give_name, join, open_table, start
from tests.host_process import WITHOUT_NUMBA


def chair(page, number):
    return page.locator(".chair").nth(number - 1)


def knock_at(owner):
    return owner.get_by_role("group", name="Someone is knocking").first


@pytest.fixture
def owner(host, device):
    return join(device(), host.owner, "Ana")


def test_a_name_and_one_tap_lead_from_the_invite_to_a_seat(host, owner, device, check_access):
    check_access(owner)
    open_table(owner, "Spades")
    guest = device(360, 640, color_scheme="dark")
    guest.goto(host.invite)
    guest.get_by_label("Your name").fill("Bo")
    assert not guest.evaluate("isSecureContext")
    check_access(guest)
    button(guest, "Sit down to Spades", exact=False).click()
    expect(guest.locator(".chair", has_text="You")).to_contain_text("Bo")
    expect(owner.locator(".chair.taken")).to_contain_text(["Ana", "Bo"])
    check_access(guest)

    button(guest, "Invite").click()
    sheet = guest.get_by_role("dialog", name="Invite friends")
    expect(sheet.get_by_role("img", name="QR code")).to_be_visible()
    assert host.named(sheet.get_by_label("Text to copy").input_value()) == host.invite
    sheet.get_by_text("Can't get in?").click()
    expect(sheet.get_by_text("firewall")).to_be_visible()
    check_access(guest)


def test_the_hosts_other_addresses_are_on_offer(start_host, device):
    host = start_host(
        patch="import host.net.server as server\n"
        "server.advertised = lambda *_, real=server.advertised: (*real(*_), 'den.lan:8421')"
    )
    page = join(device(), host.invite, "Ana")
    button(page, "Invite friends").click()
    sheet = page.get_by_role("dialog")
    first_code = sheet.locator(".qr path").get_attribute("d")
    sheet.get_by_text("Can't get in?").click()
    sheet.get_by_label("another of the host's addresses").select_option("den.lan:8421")
    expect(sheet.locator("figcaption")).to_contain_text("den.lan:8421")
    assert sheet.get_by_label("Text to copy").input_value().startswith("http://den.lan:8421/#")
    assert sheet.locator(".qr path").get_attribute("d") != first_code


def test_the_bare_address_knocks_and_the_owner_decides(host, owner, device, check_access):
    open_table(owner)
    start(owner)
    guest = device()
    guest.goto(host.address)
    give_name(guest, "Bo")
    expect(knock_at(owner)).to_contain_text(guest.locator(".digits").inner_text())
    check_access(guest)
    check_access(owner)
    button(knock_at(owner), "Decline").click()
    expect(guest.get_by_text("declined your knock")).to_be_visible()

    button(guest, "Try again").click()
    give_name(guest, "Bo")
    button(owner, "Menu").click()
    button(knock_at(owner), "Let in").click()
    expect(guest.get_by_text("What shall we play, Bo?")).to_be_visible()
    guest.reload()
    expect(guest.get_by_text("What shall we play, Bo?")).to_be_visible()


def test_the_owner_removes_a_player_and_changes_the_invite(host, owner, device, check_access):
    staying = join(device(), host.invite, "Bo")
    leaving = join(device(), host.invite, "Cy")
    expect(button(staying, "People")).to_have_count(0)
    button(owner, "People").click()
    owner.locator("summary", has_text="Cy").click()
    button(owner, "Remove Cy").click()
    button(owner.get_by_role("dialog", name="Remove this player?"), "Remove").click()
    expect(leaving.get_by_text("You were removed")).to_be_visible()
    check_access(leaving)
    check_access(owner)

    button(owner, "Change the invite").click()
    button(owner, "Change it").click()
    expect(owner.get_by_text("The invite has changed.")).to_be_visible()
    staying.reload()
    expect(staying.get_by_text("What shall we play, Bo?")).to_be_visible()
    late = device()
    late.goto(host.invite)
    expect(late.get_by_text("That invite no longer works.")).to_be_visible()
    late.goto(host.named(owner_invite(owner)))
    expect(button(late, "Come in")).to_be_visible()


def owner_invite(owner):
    owner.keyboard.press("Escape")
    button(owner, "Invite friends").click()
    return owner.get_by_label("Text to copy").input_value()


def test_a_damaged_or_foreign_invite_is_explained(host, device):
    page = device()
    page.goto(host.invite[:-9])
    expect(page.get_by_text("That invite is cut short.")).to_be_visible()
    page.goto(host.invite[:-9] + "A" * 9)
    expect(page.get_by_text("This is another host")).to_be_visible()
    button(page, "Knock instead").click()
    expect(button(page, "Knock")).to_be_visible()


def test_people_choose_seats_partners_and_each_bots_level(host, owner, device, check_access):
    open_table(owner, "Spades", level="Casual")
    guest = join(device(), host.invite, "Bo")
    expect(guest.locator(".chair.taken")).to_have_count(2)
    chair(guest, 4).click()
    expect(chair(owner, 4)).to_contain_text("Bo")

    chair(owner, 4).click()
    button(owner, "Move to seat 3").click()
    expect(chair(guest, 1)).to_contain_text("AnaPartner")
    chair(owner, 2).click()
    owner.get_by_role("radio", name="Sharp").click()
    expect(guest.locator(".chair.free")).to_contain_text(["Sharp bot", "Casual bot"])
    check_access(owner)
    expect(button(guest, "Start")).to_have_count(0)


def test_a_tables_options_are_remembered_for_next_time(owner, check_access):
    open_table(owner, mode="House rules", options={"Players": 7, "Eights clear": True})
    expect(owner.locator(".chair")).to_have_count(7)
    button(owner, "Leave the table").click()
    owner.reload()
    owner.locator(".tile", has_text="President").click()
    check_access(owner)
    button(owner, "Open table").click()
    expect(owner.get_by_text("Eights clear the pile.")).to_be_visible()


def test_names_stay_text_and_blank_or_taken_ones_are_dealt_with(host, owner, device):
    open_table(owner)
    guest = device()
    guest.goto(host.invite)
    give_name(guest, " \u200b\u3164 ")
    expect(guest.get_by_label("Your name")).to_have_attribute("aria-invalid", "true")
    give_name(guest, "ana")
    button(guest, "I'm someone else").click()
    join(device(), host.invite, "<b>שרה</b> 🦊")
    names = owner.locator(".chair.taken bdi")
    expect(names).to_have_count(3)
    assert set(names.all_inner_texts()) == {"Ana", "ana 2", "<b>שרה</b> 🦊"}


def test_a_host_without_numba_says_why_master_is_missing(start_host, device):
    host = start_host(patch=WITHOUT_NUMBA, fresh=True)
    page = join(device(360, 640), host.invite, "Ana")
    page.locator(".tile", has_text="Spades").click()
    page.get_by_role("radio", name="Master").check()
    expect(page.get_by_role("dialog")).to_contain_text("Master needs numba")
