"""Just enough WebDriver to play in the system's own Firefox and WebKit, which Playwright cannot.

Debian has no geckodriver, so Firefox is driven over WebDriver BiDi, which it speaks itself.
"""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.sync.client import connect

from tests.host_process import HOST_NAME

PATIENCE_SECONDS = 60
SIZE = {"width": 360, "height": 640}


def until(ask, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (answer := ask()):
        assert time.monotonic() < deadline, f"Waited in vain for {what}."
        time.sleep(0.02)
    return answer


def installed(program, package):
    if not shutil.which(program):
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up(f"No {program} was found; on Debian, install {package}.")
    return program


@contextmanager
def running(command, folder, **settings):
    """Runs with `folder` as its home, and ends with all its children. Gives its output's file."""
    settings |= {"PATH": os.environ["PATH"], "HOME": folder, "TMPDIR": folder}
    with (folder / "output").open("w") as output:
        process = subprocess.Popen(
            command, env=settings, stdout=output, stderr=output, start_new_session=True
        )
    try:
        yield folder / "output"
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Firefox:
    host_name = HOST_NAME

    def __init__(self, websocket):
        self._websocket = websocket
        self._ask("session.new", capabilities={})
        self._tab = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        self._ask("browsingContext.setViewport", viewport=SIZE, **self._tab)

    def _ask(self, method, **params):
        self._websocket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._websocket.recv(PATIENCE_SECONDS))
        assert answer["type"] == "success", answer
        return answer["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def evaluate(self, expression):
        script = f"JSON.stringify(({expression}) ?? null)"
        done = self._ask("script.evaluate", expression=script, target=self._tab, awaitPromise=False)
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def perform(self, source):
        self._ask("input.performActions", actions=[source], **self._tab)

    def screenshot(self):
        return self._ask("browsingContext.captureScreenshot", **self._tab)["data"]


@contextmanager
def firefox(folder, bus):
    program = installed("firefox-esr", "firefox-esr")
    preferences = {
        "network.dns.localDomains": HOST_NAME,
        "network.proxy.type": 0,
        # No other name is looked up, so the browser calls nobody.
        "network.dns.disabled": True,
    }
    lines = (f'user_pref("{key}", {json.dumps(value)});\n' for key, value in preferences.items())
    (folder / "user.js").write_text("".join(lines))
    command = [program, "--headless", "--profile", folder, "--remote-debugging-port=0"]
    with running(command, folder, DBUS_SESSION_BUS_ADDRESS=bus) as output:
        found = until(lambda: re.search(r"listening on (ws:\S+)\n", output.read_text()), "Firefox")
        with connect(f"{found[1]}/session", proxy=None, max_size=None) as websocket:
            yield Firefox(websocket)


class WebKit:
    # It cannot be told where a name leads, but it does not count this form of 127.0.0.1 as secure.
    host_name = "[::ffff:7f00:1]"

    def __init__(self, port):
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + self._ask("", {"capabilities": {}})["sessionId"]
        self._ask("/window/rect", SIZE)

    def _ask(self, path, body=None):
        request = Request(self._address + path, body and json.dumps(body).encode())
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE_SECONDS) as answer:
                return json.load(answer)["value"]
        except HTTPError as error:
            raise AssertionError(error.read().decode()) from None

    def goto(self, url):
        self._ask("/url", {"url": url})

    def evaluate(self, expression):
        script = {"script": f"return ({expression})", "args": []}
        try:
            return self._ask("/execute/sync", script)
        except AssertionError as error:
            # Now and then the driver loses an answer. A script that throws gets another message.
            if "Could not parse script result" not in str(error):
                raise
            return self._ask("/execute/sync", script)

    def perform(self, source):
        self._ask("/actions", {"actions": [source]})

    def screenshot(self):
        return self._ask("/screenshot")


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(folder, bus):
    driver = installed("WebKitWebDriver", "webkit2gtk-driver")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    command = [installed("xvfb-run", "xvfb and xauth"), "--auto-servernum", driver]
    # This is reduced motion. Without a graphics card, animations would take most of the time.
    settings = folder / ".config" / "gtk-3.0" / "settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")
    with running([*command, f"--port={port}"], folder, DBUS_SESSION_BUS_ADDRESS=bus):
        until(lambda: is_listening(port), "WebKit's driver")
        yield WebKit(port)
