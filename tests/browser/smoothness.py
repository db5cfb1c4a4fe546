"""How smooth a hand is on a slow phone: `python -m tests.browser.smoothness [HANDS]`.

It plays by touch at 390×844, with the processor slowed four times, and reads Chromium's trace.
"""

import json
import shutil
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from tests.browser.conftest import BROWSERS, RESOLVER_RULES, UNHURRIED
from tests.browser.guests import join
from tests.browser.players import make_a_move, play_until
from tests.host_process import Host
from tools import build_page

SLOWER = 4
CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "__metadata"]
# From a finger's touching or lifting to the next frame on the screen. The browser rounds to 8 ms.
TAPS = """
window.taps = new Map();
new PerformanceObserver((list) => list.getEntries().forEach(({interactionId: id, duration}) =>
    id && taps.set(id, Math.max(duration, taps.get(id) ?? 0))
)).observe({type: "event", durationThreshold: 16});
"""


def own_tasks(trace):
    """In milliseconds, each task of the page's main thread, but for Playwright's own."""
    events = json.loads(trace)["traceEvents"]
    main = {
        (each["pid"], each["tid"])
        for each in events
        if each["name"] == "thread_name" and each["args"]["name"] == "CrRendererMain"
    }
    events = [each for each in events if (each["pid"], each["tid"]) in main and "dur" in each]
    work = ("EventDispatch", "TimerFire", "FireAnimationFrame", "Layout", "PrePaint", "Paint")
    ours = [
        each["ts"]
        for each in events
        if each["name"] in work or ".js" in each["args"].get("data", {}).get("url", "")
    ]
    return [
        task["dur"] / 1000
        for task in events
        if task["name"] == "RunTask" and task["dur"] > 1000
        if any(task["ts"] <= at <= task["ts"] + task["dur"] for at in ours)
    ]


def trace_a_round(browser, game):
    with TemporaryDirectory() as folder:
        host = Host(Path(folder), "--game", game, "--wait-for", 2, "--option=rounds=2", pace=0.4)
        phone = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
        page = browser.new_context(**phone).new_page()
        try:
            page.add_init_script(UNHURRIED + TAPS)
            join(page, host.invite, "Ana")
            throttle = page.context.new_cdp_session(page)
            throttle.send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
            browser.start_tracing(page=page, categories=CATEGORIES)
            page.get_by_role("button", name="Start").tap()
            play_until("next", page, move=make_a_move)
            return own_tasks(browser.stop_tracing()), page.evaluate("[...taps.values()]")
        finally:
            page.context.close()
            host.kill()


def main(hands=3):
    build_page.build()
    program = next(filter(None, map(shutil.which, BROWSERS)))
    with sync_playwright() as playwright:
        flags = [RESOLVER_RULES, "--disable-gpu", "--no-proxy-server"]
        browser = playwright.chromium.launch(executable_path=program, args=flags)
        for game in ("spades", "president"):
            rounds = [trace_a_round(browser, game) for _ in range(hands)]
            for what, index, limit in (("tasks over 1 ms", 0, 50), ("taps over 16 ms", 1, 100)):
                times = sorted(time for each in rounds for time in each[index])
                over = [round(time) for time in times if time > limit]
                print(
                    f"{game}: {len(times)} {what}, median {statistics.median(times):.0f} ms,"
                    f" longest {times[-1]:.0f} ms, over {limit} ms: {over}"
                )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
