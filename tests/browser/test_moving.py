"""The page's moves between the `.local` name and the numeric address. A relay stands at each."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from hashlib import sha256
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import pytest
from cryptography.hazmat.primitives.ciphers.aead import ChaCha20Poly1305
from playwright.sync_api import expect

from tests.browser.conftest import BROWSERS, BY_NAME, PATIENCE_MS, RESOLVER_RULES
from tests.browser.guests import button, give_name, join
from tests.browser.players import expect_hand, hand_of
from tests.browser.test_local_name import NAMED, NEW, OLD, PATIENT, at, expect_home
from tests.browser.wifi import Wifi
from tests.host_process import HOST_NAME

pytestmark = pytest.mark.slow

NAME, STRANGER = "cardtable-0.local", "127.0.0.5"
PATCH = f"""{NAMED.replace(HOST_NAME, NAME)}
from host.net import server
server.advertised = lambda listen, _, port: (f"{OLD}:{{port}}", f"{NEW}:{{port}}")"""


@pytest.fixture
def host(start_host):
    return start_host(patch=PATCH)


@pytest.fixture
def page(device):
    page = device()
    page.context.add_init_script(PATIENT)
    return page


def kept(page, name):
    return json.loads(page.evaluate("name => localStorage['cardtable.' + name] ?? 'null'", name))


def moves_of(page):
    """Fills with each address at which the page arrives with a ticket."""
    moves = []
    page.on("framenavigated", lambda at: "#/moved/" in at.url and moves.append(at.url))
    return moves


def places(moves):
    return [urlsplit(url).hostname for url in moves]


def leave_parcel(host, ticket, **parcel):
    """As any program on the network can."""

    def derived(purpose):
        return sha256(f"cardtable/parcel-{purpose}/1{ticket}".encode()).digest()

    plain = json.dumps({"fragment": urlsplit(host.invite).fragment, "tab": {}} | parcel).encode()
    sealed = ChaCha20Poly1305(derived("key")).encrypt(bytes(12), plain, None)
    url = f"http://127.0.0.1:{host.port}/parcel/{derived('label').hex()}"
    build_opener(ProxyHandler({})).open(url, sealed).close()


def test_a_browsers_history_and_the_wifi_are_shown_no_key(host, browser, tmp_path):
    program = next(filter(None, map(shutil.which, BROWSERS[1:])), None)
    if program is None:
        pytest.skip("Only a whole Chromium or Chrome keeps a history, and none was found.")
    flags, sent = [RESOLVER_RULES, "--no-proxy-server", "--disable-gpu"], []
    launch = browser.browser_type.launch_persistent_context
    with Wifi(host, OLD), launch(tmp_path, executable_path=program, args=flags) as profile:
        profile.set_default_timeout(PATIENCE_MS)
        profile.add_init_script(PATIENT)
        page = profile.pages[0]
        page.on("request", lambda it: sent.append(it.url.encode() + (it.post_data_buffer or b"")))
        with Wifi(host, BY_NAME):
            expect_home(join(page, at(OLD, host.invite), "Ana"), "Ana", NAME)
            page.goto("about:blank")
            page.goto(at(OLD, host.owner))
            expect(button(page, "People")).to_be_visible()
            expect_home(page, "Ana", NAME)
            keys = [kept(page, "device"), kept(page, "pass")["psk"], kept(page, "link")["psk"]]
        page.wait_for_url(at(OLD, host.address))
        expect_home(page, "Ana", OLD)
    history = tmp_path / "Default" / "History"
    with closing(sqlite3.connect(history)) as db:
        urls = [url for (url,) in db.execute("SELECT url FROM urls ORDER BY id")]
    assert places(url for url in urls if "#/moved/" in url) == [NAME, NAME, OLD]
    assert [url for url in urls if urlsplit(host.owner).fragment in url] == [at(OLD, host.owner)]
    for seen in (history.read_bytes(), b"".join(sent)):
        assert not [key for key in keys if key.encode() in seen or bytes.fromhex(key) in seen]
    assert urlsplit(host.owner).fragment.encode() not in b"".join(sent)


def test_a_ticket_works_once(host, page, device):
    moves = moves_of(page)
    with Wifi(host, OLD), Wifi(host, BY_NAME):
        expect_home(join(page, at(OLD, host.invite), "Ana"), "Ana", NAME)
        thief = device()
        thief.goto(moves[0], referer=at(OLD, host.address))
        expect(button(thief, "Knock")).to_be_visible()
        assert kept(thief, "device") != kept(page, "device")


def test_a_late_ticket_brings_nothing_and_the_guest_joins_where_they_came(start_host, page):
    late = "\nfrom host.net import parcels\nserver.Parcels = lambda it, _: parcels.Parcels(it, 0)"
    host, moves = start_host(patch=PATCH + late), moves_of(page)
    with Wifi(host, OLD), Wifi(host, BY_NAME):
        expect_home(join(page, at(OLD, host.invite), "Ana"), "Ana", OLD)
    assert places(moves) == [NAME, OLD]


@pytest.mark.parametrize(
    ("address", "referer", "is_taken"),
    [
        (NAME, f"http://{OLD}:PORT/", True),
        (NAME, None, False),
        (NAME, "http://chat.example:PORT/", False),
        (OLD, f"http://{STRANGER}:PORT/", False),
        (OLD, "http://cardtable-1.local:PORT/", False),
    ],
)
def test_a_link_that_someone_sends_cannot_plant_a_key(host, page, address, referer, is_taken):
    leave_parcel(host, "t", kept={"device": "ab" * 32})
    with Wifi(host, OLD), Wifi(host, BY_NAME):
        referer = referer and referer.replace("PORT", str(host.port))
        page.goto(f"{at(address, host.address)}#/moved/t", referer=referer)
        expect(page.get_by_label("Your name")).to_be_visible()
        assert (kept(page, "device") == "ab" * 32) == is_taken


def test_a_sent_parcel_neither_replaces_a_player_nor_fetches_their_key(host, page):
    planted = {"device": "ab" * 32, "pass": {"psk": "cd" * 32, "fingerprint": "ef" * 16}}
    with Wifi(host, OLD), Wifi(host, BY_NAME), Wifi(host, STRANGER):
        join(page, at(OLD, host.invite), "Ana")
        key, moves = kept(page, "device"), moves_of(page)
        for ticket, theirs in {"a": planted, "b": {"device": "ab" * 32}}.items():
            leave_parcel(host, ticket, kept=theirs)
            page.goto("about:blank")
            link = f"{at(NAME, host.address)}#/moved/{ticket}"
            page.goto(link, referer=at(STRANGER, host.address))
            expect_home(page, "Ana", NAME)
            assert kept(page, "device") == key
    assert places(moves) == [NAME, NAME]


def test_a_page_falls_back_in_mid_match_with_all_that_it_kept_and_stays(start_host, page):
    host, moves = start_host("--game", "spades", patch=PATCH), moves_of(page)
    things = {"settings": {"general": {"sound": False}}, "receipts": [{"head": "1"}]}
    with Wifi(host, OLD):
        with Wifi(host, BY_NAME):
            join(page, at(OLD, host.invite), "Ana")
            expect(page.locator(".hand [data-card]")).to_have_count(13)
            hand, pledge = hand_of(page), kept(page, "witnesses")[0]["value"]
            for name, value in things.items():
                page.evaluate(f"v => localStorage['cardtable.{name}'] = JSON.stringify(v)", value)
        page.wait_for_url(at(OLD, host.address))
        expect_hand(page, hand)
        expect(page.locator(".alert")).to_be_hidden()
        assert pledge and kept(page, "witnesses")[0]["value"] == pledge
        assert kept(page, "settings") == things["settings"]
        assert {"head": "1"} in kept(page, "receipts")
        with Wifi(host, BY_NAME):
            with page.expect_response(re.compile(f"{NAME}.*/name")):
                page.reload()
            expect_hand(page, hand)
    assert places(moves) == [NAME, OLD]


def test_a_page_falls_back_when_the_host_comes_back_without_its_name(host, page):
    with Wifi(host, OLD):
        with Wifi(host, BY_NAME):
            join(page, at(OLD, host.invite), "Ana")
            host.kill()
        host.start(PATCH.replace("self.address = self.with_port", "pass"))
        page.wait_for_url(at(OLD, host.address))
        expect_home(page, "Ana", OLD)


def test_each_numeric_address_that_led_to_the_name_knows_the_guest_without_it(host, page):
    moves = moves_of(page)
    with Wifi(host, OLD), Wifi(host, NEW):
        with Wifi(host, BY_NAME):
            join(page, at(OLD, host.invite), "Ana")
            page.goto(at(NEW, host.invite))
            expect_home(page, "Ana", NAME)
            page.goto("about:blank")
        for address in (OLD, NEW):
            page.goto(at(address, host.invite))
            expect_home(page, "Ana", address)
    assert places(moves) == [NAME, NAME, NEW, NAME]


def test_a_newcomers_link_stays_in_the_bar_for_another_browser(host, page):
    with Wifi(host, OLD), Wifi(host, NEW), Wifi(host, BY_NAME):
        page.goto(at(OLD, host.invite))
        expect(page.get_by_label("Your name")).to_be_visible()
        assert page.url == at(NAME, host.invite)
        page.goto(at(OLD, host.owner))
        expect(page.get_by_label("Your name")).to_be_visible()
        assert page.url == at(OLD, host.owner)
        give_name(page, "Olga")
        expect_home(page, "Olga", OLD)
        page.goto(at(NEW, host.invite))
        expect_home(page, "Olga", NAME)
        expect(button(page, "People")).to_be_visible()


def test_a_name_that_is_being_typed_goes_along(host, page):
    with Wifi(host, OLD):
        with Wifi(host, BY_NAME):
            page.goto(at(OLD, host.invite))
            page.get_by_label("Your name").fill("Ana")
        page.wait_for_url(at(OLD, host.invite))
        expect(page.get_by_label("Your name")).to_have_value("Ana")
        button(page, "Come in").click()
        expect_home(page, "Ana", OLD)


def test_a_big_screen_falls_back_from_a_name_that_goes_silent(host, page):
    with Wifi(host, OLD), Wifi(host, BY_NAME) as by_name:
        page.goto(at(OLD, host.invite).replace("/#", "/?tv#"))
        expect(page.locator(".qr")).to_be_visible()
        page.wait_for_function("() => localStorage['cardtable.tv.pass']")
        assert urlsplit(page.url).hostname == NAME
        keys = [kept(page, name) for name in ("tv.device", "tv.pass", "device")]
        by_name.drop()
        page.wait_for_url(f"{at(OLD, host.address)}?tv")
        expect(page.locator(".qr")).to_be_visible()
        assert [kept(page, name) for name in ("tv.device", "tv.pass", "device")] == keys
