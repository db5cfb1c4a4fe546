"""Real hosts, and one real browser in which each guest has a profile of their own."""

import os
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.access import axe_source, serious_faults
from tests.browser.long_language import speak_long
from tests.host_process import HOST_NAME, Host, QuickHost
from tools import build_page

BROWSERS = (
    # The same engine without the browser's windows, which makes each new profile far cheaper.
    "chromium-headless-shell",
    *("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    *(
        str(Path(os.environ[folder], "Google/Chrome/Application/chrome.exe"))
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        if folder in os.environ
    ),
)
# In place of multicast, a `.local` name leads to an address at which a test may put a relay.
BY_NAME = "127.0.0.4"
RESOLVER_RULES = (
    f"--host-resolver-rules=MAP {HOST_NAME} 127.0.0.1, MAP *.local {BY_NAME}, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.*"
)
# The first four cost each new profile more than the page does. This list replaces Playwright's.
UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"),
    *("SpareRendererForSitePerProcess", "HttpsUpgrades", "PaintHolding", "MediaRouter"),
    *("OptimizationHints", "Translate"),
)
# One wait can span a whole match between bots, on a busy machine.
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", 60_000))
# The page drops a tap that comes too soon to be meant, and a test taps sooner than anyone could.
# So each tap is dated a second late, which costs no waiting. test_taps.py takes that second away.
UNHURRIED = """
window.tapDelay = 1000;
Object.defineProperty(MouseEvent.prototype, "timeStamp", {get: () => performance.now() + tapDelay});
"""
# Decoding the clip that keeps a screen awake would take a quarter of the tests' time.
NO_CLIP = "HTMLMediaElement.prototype.play = async () => {};"
# Sounds are still put together, but no thread mixes them.
NO_SPEAKER = """
window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 1, 8000); }
    get state() { return "running"; }
};"""
# While `inBursts` is set, and until a match's result is up, the host's messages come several at a
# time, as on a poor network. The page handles each, but draws only the last of a burst.
BURSTS = """{
    const {set} = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
    Object.defineProperty(WebSocket.prototype, "onmessage", {set(hear) {
        if (!hear) return set.call(this, null);
        const held = [];
        const release = () => held.splice(0).forEach((message) => this.onmessage && hear(message));
        this.addEventListener("close", release, true);
        set.call(this, (message) => {
            window.inBursts &&= !document.querySelector(".curtain .standings");
            if (!window.inBursts && !held.length) hear(message);
            else if (held.push(message) === 1) setTimeout(release, 200);
        });
    }});
}"""
# Painting in software is slow. A transparent page is still laid out and hit
# by taps as usual, but it is not painted, so its screenshot is blank.
FADING = """
window.fading = new CSSStyleSheet();
document.adoptedStyleSheets = [fading];
"""
UNPAINTED = """fading.replaceSync(`
    html, dialog, ::backdrop { opacity: 0 !important }
    html, body { background-image: none !important }
`);"""


@pytest.fixture(scope="session")
def built_page():
    stamp = build_page.DIST / "build-id"
    if not stamp.exists() or stamp.read_text() != build_page.build_id():
        build_page.build()
    return build_page.DIST


# Playwright keeps an event loop running in this thread, which async tests elsewhere cannot share.
@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if program is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("No Chromium or Chrome was found; install one to run the browser tests.")
    expect.set_options(timeout=PATIENCE_MS)
    flags = [
        RESOLVER_RULES,
        "--disable-background-networking",
        "--no-proxy-server",
        # Without a graphics card, drawing through an emulated one is several times slower.
        "--disable-gpu",
        # Fewer processes pass fewer messages. This list replaces Playwright's too.
        "--in-process-gpu",
        "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
        # No page lives long enough to repay the optimising compilers.
        "--js-flags=--no-maglev --no-opt",
        f"--disable-features={','.join(UNWANTED)}",
    ]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def start_host(browser, built_page, tmp_path_factory):
    """Takes the arguments of `Host`, less its folder. A `fresh` one imports after its patch."""
    hosts = []

    def start(*arguments, fresh=False, **settings):
        kind = Host if fresh else QuickHost
        hosts.append(kind(tmp_path_factory.mktemp("host"), *arguments, **settings))
        return hosts[-1]

    yield start
    for host in hosts:
        host.kill()
    for host in hosts:
        assert not re.search("Traceback|report this bug", host.errors), host.errors


@pytest.fixture
def host(start_host):
    """Its bots do not pause, and neither does it between rounds."""
    return start_host()


@pytest.fixture
def device(browser, built_page):
    """Makes a page with storage of its own. An error on its console fails the test."""
    contexts, faults = [], []

    def heard(message):
        # The browser itself reports each try at a host that a test has cut off.
        cut_off = "net::ERR_" in message.text or "WebSocket" in message.text
        if message.type == "error" and not cut_off:
            faults.append(message.text)

    def make(width=390, height=844, plays_media=False, painted=False, long=False, **settings):
        viewport = {"width": width, "height": height}
        context = browser.new_context(viewport=viewport, **{"reduced_motion": "reduce"} | settings)
        context.set_default_timeout(PATIENCE_MS)
        media = "" if plays_media else NO_CLIP + NO_SPEAKER
        paint = FADING + ("" if painted else UNPAINTED)
        context.add_init_script(UNHURRIED + BURSTS + media + paint)
        context.on("console", heard)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        contexts.append(context)
        page = context.new_page()
        if long:
            speak_long(page, built_page)
        return page

    yield make
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def check_access():
    """Fails if axe-core finds a serious fault on the page as it stands."""
    source = axe_source()

    def check(page, colour_only=False):
        faults = serious_faults(page, source, colour_only)
        assert not faults, "\n".join(faults)

    return check


@pytest.fixture
def check_both_themes(check_access):
    """The themes differ in nothing but colour, so the other rules are checked once."""

    def check(page):
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            expect(page.locator("html")).to_have_attribute("data-theme", theme)
            check_access(page, colour_only=theme == "dark")

    return check
