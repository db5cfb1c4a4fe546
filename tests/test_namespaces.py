"""A match between two network namespaces, with the link between them cut and restored."""

import json
import os
import shutil
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest

from tests.commands import run, spawn

HOST_ADDRESS = "192.168.77.1"


def ip(*words):
    subprocess.run(["ip", *words], check=True, capture_output=True)


@pytest.fixture
def spaces():
    """The host's namespace, which also has a Docker-like bridge, and the guest's."""
    host, guest = names = [f"cardtable-{side}-{os.getpid()}" for side in ("host", "guest")]
    if not shutil.which("ip"):
        pytest.skip("network namespaces need Linux's ip command")
    try:
        try:
            for name in names:
                ip("netns", "add", name)
            ip("-n", host, "link", "add", "docker0", "type", "bridge")
            ip("-n", host, "link", "add", "wlan0", "type", "veth", "peer", "wlan0", "netns", guest)
        except subprocess.CalledProcessError as error:
            pytest.skip(f"no right to make network namespaces: {error.stderr.decode().strip()}")
        for name, link, address in [
            (host, "docker0", "172.17.0.1/16"),
            (host, "wlan0", f"{HOST_ADDRESS}/24"),
            (guest, "wlan0", "192.168.77.2/24"),
        ]:
            ip("-n", name, "address", "add", address, "dev", link)
            ip("-n", name, "link", "set", link, "up")
        yield names
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name], capture_output=True)


def guests_moves(db):
    with closing(sqlite3.connect(f"{db.as_uri()}?mode=ro", uri=True)) as opened:
        return opened.execute("SELECT count(*) FROM events WHERE cause != ''").fetchone()[0]


def test_a_match_goes_on_after_the_link_is_cut_and_restored(spaces, tmp_path):
    at_host, at_guest = (["ip", "netns", "exec", name] for name in spaces)
    db, table = tmp_path / "t.db", ("--game", "spades", "--option", "rounds=2", "--pace", 0)
    with spawn("host", "--db", db, "--no-browser", "--json", *table, prefix=at_host) as host:
        try:
            invite = json.loads(host.stdout.readline())["invite"]
            assert invite.startswith(f"http://{HOST_ADDRESS}:8421/#")
            with spawn("join", invite, "--bot", "steady", "--pace", 0.1, prefix=at_guest) as guest:
                try:
                    while guests_moves(db) < 3 and guest.poll() is None:
                        time.sleep(0.02)
                    ip("-n", spaces[0], "link", "set", "wlan0", "down")
                    time.sleep(1)
                    stalled = guests_moves(db)
                    # Longer than a client puts up with silence, so it must make a new connection.
                    time.sleep(7)
                    assert guests_moves(db) == stalled < 28
                    ip("-n", spaces[0], "link", "set", "wlan0", "up")
                    output = guest.communicate(timeout=60)[0]
                finally:
                    guest.kill()
            assert (guest.returncode, output.count("Deal verified.")) == (0, 2)
        finally:
            host.kill()
    assert guests_moves(db) == 28 and run("audit", "--db", db).returncode == 0
