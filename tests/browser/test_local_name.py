"""A guest's identity when the host's address changes. Relays on loopback are its addresses."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join
from tests.browser.players import expect_hand, hand_of
from tests.browser.wifi import Wifi
from tests.host_process import HOST_NAME

pytestmark = pytest.mark.slow

# The browser's own rules resolve the name, in place of multicast.
NAMED = f"""
from host.net import local_name
async def point_to(self, address): self.address = self.with_port
local_name.LocalName.point_to, local_name.local_name = point_to, lambda key: {HOST_NAME!r}"""
OLD, NEW = "127.0.0.2", "127.0.0.3"
BY_NAME = f"http://{HOST_NAME}:*/name*"
# A newcomer stays where they are if the name takes 1.5 s to answer, as it can on a busy machine.
PATIENT = """{
    const wait = setTimeout;
    window.setTimeout = (then, ms, ...rest) => wait(then, ms === 1500 ? 60000 : ms, ...rest);
}"""


def at(address, link):
    return link.replace(HOST_NAME, address)


def expect_home(page, name, address):
    expect(page.get_by_text(f"What shall we play, {name}?")).to_be_visible()
    assert urlsplit(page.url).hostname == address and not urlsplit(page.url).fragment


@pytest.fixture
def device(device):
    def make(*size, **settings):
        page = device(*size, **settings)
        page.context.add_init_script(PATIENT)
        return page

    return make


@pytest.fixture
def host(start_host):
    return start_host(patch=NAMED)


def test_a_new_guest_lives_at_the_name_and_is_known_at_the_old_address_and_the_new(host, device):
    page = device()
    with Wifi(host, OLD):
        expect_home(join(page, at(OLD, host.invite), "Ana"), "Ana", HOST_NAME)
        page.route(BY_NAME, lambda route: route.abort())
        page.goto(at(OLD, host.invite))
        expect_home(page, "Ana", OLD)
        expect(button(page, f"Go to {HOST_NAME}")).to_be_hidden()
        page.unroute(BY_NAME)
        page.goto("about:blank")
    with Wifi(host, NEW):
        # The owner's link must not be spent on the key that the new address makes.
        page.goto(at(NEW, host.owner))
        expect_home(page, "Ana", HOST_NAME)
        expect(button(page, "People")).to_be_visible()


def test_a_player_at_the_numeric_address_is_offered_the_name(host, device, check_access):
    page = device(360, 640)
    with Wifi(host, OLD):
        page.route(BY_NAME, lambda route: route.abort())
        expect_home(join(page, at(OLD, host.invite), "Ana"), "Ana", OLD)
        page.unroute(BY_NAME)
        page.reload()
        offer = button(page, f"Go to {HOST_NAME}")
        offer.scroll_into_view_if_needed()
        check_access(page)
        offer.click()
        page.wait_for_url(host.address)
        expect_home(page, "Ana", HOST_NAME)


def test_a_page_in_mid_match_follows_the_host_with_its_hand(start_host, device):
    host, page = start_host("--game", "spades", patch=NAMED), device()
    with Wifi(host, OLD):
        page.route(BY_NAME, lambda route: route.abort())
        join(page, at(OLD, host.invite), "Ana")
        expect(page.locator(".hand [data-card]")).to_have_count(13)
        hand = hand_of(page)
        page.unroute(BY_NAME)
    page.wait_for_url(host.address)
    expect_hand(page, hand)
    expect(page.locator(".alert")).to_be_hidden()


def test_an_open_page_shows_the_code_of_a_new_address(start_host, device, tmp_path):
    addresses = tmp_path / "addresses"
    addresses.write_text(OLD)
    patch = f"""
from host.net import following
following._LOOK_SECONDS, following.is_wildcard = 0.05, lambda listen: True
following.machine_addresses = lambda: open({str(addresses)!r}).read().split()"""
    page = join(device(1280, 800), start_host(patch=patch).invite, "Ana")
    expect(page.locator("figcaption")).to_contain_text(OLD)
    code = page.locator(".qr path").get_attribute("d")
    addresses.write_text(NEW)
    expect(page.locator("figcaption")).to_contain_text(NEW)
    assert page.locator(".qr path").get_attribute("d") != code
