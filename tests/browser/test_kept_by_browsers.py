"""What a browser stored or bookmarked under an earlier page still works. Never change the data."""

import json
from base64 import b64decode
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.guests import button, join
from tests.browser.players import choose, hand_of
from tests.commands import ROOT

pytestmark = pytest.mark.slow

RELEASE = ROOT / "tests" / "fixtures" / "release-1"
EXPECTED = json.loads((RELEASE / "expected.json").read_text(encoding="utf-8"))
OLD_HOST = f"""
import shutil, sys
shutil.copy({str(RELEASE / "host.db")!r}, sys.argv[sys.argv.index("--db") + 1])
"""
ANA = EXPECTED["player"]
HEADINGS = {
    "matches": "Past matches",
    f"person/president/{ANA}": "Ana",
    f"matches/president/{ANA}/2026-01-01": "Past matches",
    f"records/{ANA}": "Ana",
    "standings/spades/all": "Standings",
    f"records/{ANA}/spades/2026-01-01": "Ana",
    "daily/spades/2026-01-01/board": "Daily Spades",
    "nights": "Past nights",
    "replay/1": "President",
    "fair/1": "Was this fair?",
    "constructor": "Cardtable",
}
SETTINGS = {
    "general": {"theme": "dark", "fourColour": True, "sound": False},
    "games": {"spades": {"autoPlay": True}},
}


def keep(page, **values):
    for name, value in values.items():
        item = f"localStorage['cardtable.{name}'] ??= {json.dumps(json.dumps(value))}"
        page.add_init_script(f"if (location.host) {item}")
    return page


def test_stored_keys_lead_to_the_players_hand_with_their_settings(start_host, device):
    keys = json.loads((RELEASE / "keys.json").read_text(encoding="utf-8"))
    ((host_key, psk),) = keys["psks"].items()
    fingerprint = sha256(bytes.fromhex(host_key)).hexdigest()[:32]
    own = {"psk": b64decode(psk).hex(), "fingerprint": fingerprint}
    page = keep(
        device(), device=b64decode(keys["device"]).hex(), settings=SETTINGS, **{"pass": own}
    )
    page.goto(start_host(patch=OLD_HOST).address)
    expect(page.locator(".hand .sprite")).to_have_count(len(EXPECTED["hand"]))
    assert sorted(hand_of(page)) == sorted(EXPECTED["hand"])
    expect(page.locator("html.four-colour")).to_have_attribute("data-theme", "dark")
    choose(page, "Settings")
    expect(page.get_by_role("switch", name="Play a forced card")).to_be_checked()
    expect(page.get_by_role("switch", name="Sounds")).not_to_be_checked()


def test_a_new_setting_is_kept_beside_the_stored_ones(host, device):
    page = join(keep(device(), settings=SETTINGS), host.invite, "Ana")
    button(page, "Settings").click()
    page.get_by_role("switch", name="Large print").check()
    page.reload()
    expect(page.locator("html.four-colour.large-print")).to_have_attribute("data-theme", "dark")


def test_bookmarks_open_their_screens(start_host, device):
    host = start_host(patch=OLD_HOST)
    page = join(device(), host.invite, "Zed")
    for address, heading in HEADINGS.items():
        page.goto("about:blank")
        page.goto(f"{host.address}#/{address}")
        expect(page.locator(".page-bar h1")).to_contain_text(heading)
        expect(page.locator(".waiting, .panel.trouble")).to_have_count(0)
