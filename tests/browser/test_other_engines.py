"""A whole match in Firefox and in WebKit, by pointer and keyboard."""

import base64
import json

import pytest

from engine.record import referee
from tests.browser.conftest import UNHURRIED
from tests.browser.screen_saver import screen_saver
from tests.browser.webdriver import firefox, until, webkit
from tests.host_process import HOST_NAME, Host

pytestmark = pytest.mark.slow

# A point near the top left corner, which is all that shows of a card, once the element is there.
POINT = """(() => {{
    const element = document.querySelector({selector!r});
    if (!element || element.matches("[aria-disabled=true]")) return null;
    if (element.getAnimations().length) return null;
    const {{left, top}} = element.getBoundingClientRect();
    const [x, y] = [Math.round(left + 14), Math.round(top + 22)];
    return element.contains(document.elementFromPoint(x, y)) ? {{x, y}} : null;
}})()"""
IS_STILL = """document.getAnimations().every((each) =>
    each.playState !== "running" || each.effect.getTiming().iterations === Infinity)"""
NOTE_FAULTS = """[window.faults = [], ...["error", "unhandledrejection", "securitypolicyviolation"]
    .map((kind) => addEventListener(kind, (event) => faults.push(
        `${kind}: ${event.message ?? event.reason ?? event.violatedDirective}`)))]"""


class Guest:
    def __init__(self, driver, folder):
        self.driver = driver
        self._folder = folder

    def read(self, selector, field="textContent"):
        return self.driver.evaluate(f"document.querySelector({selector!r})?.{field}")

    def wait_for(self, selector, field="textContent"):
        return until(lambda: self.read(selector, field), f"{selector} to have {field}")

    def tap(self, selector):
        point = until(lambda: self.driver.evaluate(POINT.format(selector=selector)), selector)
        steps = [{"type": "pointerMove", "duration": 0, **point}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.driver.perform({"type": "pointer", "id": "mouse", "actions": steps})

    def type(self, text):
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.driver.perform({"type": "key", "id": "keys", "actions": steps})

    def move(self, choice):
        self.wait_for(".your-turn", "isConnected")
        done = self.read(".live", "dataset.done")
        # The only card allowed is raised already.
        if not self.read(".hand [aria-pressed=true]", "isConnected"):
            self.tap(choice)
        self.tap(".dock .primary")
        until(lambda: self.read(".live", "dataset.done") != done, "the host to take the move")

    def photograph(self, name):
        until(lambda: self.driver.evaluate(IS_STILL), "the page to be still")
        (self._folder / f"{name}.png").write_bytes(base64.b64decode(self.driver.screenshot()))


@pytest.fixture
def desktop(tmp_path):
    with screen_saver(tmp_path) as saver:
        yield saver


@pytest.fixture(params=[firefox, webkit])
def guest(request, desktop, tmp_path):
    (tmp_path / "home").mkdir()
    with request.param(tmp_path / "home", desktop.bus) as driver:
        yield Guest(driver, tmp_path)


@pytest.fixture
def host(built_page, tmp_path):
    host = Host(tmp_path, "--game", "spades", "--wait-for", 1, "--option=rounds=1", pace=0.01)
    yield host
    host.kill()


def test_a_guest_plays_a_verified_match_while_the_screen_is_kept_awake(guest, host, desktop):
    driver = guest.driver
    driver.goto(host.invite.replace(HOST_NAME, driver.host_name))
    assert driver.evaluate("isSecureContext") is False
    driver.evaluate(NOTE_FAULTS)
    driver.evaluate(f"(() => {{ {UNHURRIED} }})()")
    guest.tap(".field input")
    guest.type("ana")
    guest.photograph("door")
    assert desktop.holds == 0
    guest.tap("form .primary")

    guest.wait_for(".bid-pad")
    guest.photograph("bidding")
    guest.move(".bid-pad button:nth-of-type(4)")
    for trick in range(13):
        if trick == 3:
            guest.wait_for(".your-turn", "isConnected")
            guest.photograph("playing")
        guest.move(".hand [data-card]:not(.blocked)")

    guest.wait_for(".curtain .standings")
    guest.wait_for(".curtain .shield[title^='Deal verified. Was']", "isConnected")
    guest.photograph("result")
    best = max(referee(json.loads(host.command("export").stdout)).verdict()["totals"])
    assert guest.read(".curtain .standings td").replace("\N{MINUS SIGN}", "-") == str(best)
    until(lambda: desktop.holds > 0, "the browser to hold off the screen saver")
    assert driver.evaluate("faults") == []
