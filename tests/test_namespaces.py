"""A host and a guest in network namespaces: a link that is cut, and an address that changes."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager

import pytest

from tests.commands import run, spawn

pytestmark = pytest.mark.slow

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


ASK_FOR_THE_NAME = """
import sys, urllib.request, zeroconf
fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
while not (name := fetch(f"http://{sys.argv[1]}:8421/name").read().decode()): pass
resolver = zeroconf.AddressResolverIPv4(name.replace(":8421", "."))
with zeroconf.Zeroconf(["192.168.77.2"]) as asker:
    resolver.request(asker, 20_000)
print(name, *resolver.parsed_addresses())"""


def name_and_addresses(guest, address):
    command = ["ip", "netns", "exec", guest, sys.executable, "-c", ASK_FOR_THE_NAME, address]
    return subprocess.check_output(command, text=True, timeout=60).split()


@contextmanager
def hosting_in(space, db, *arguments):
    prefix = ["ip", "netns", "exec", space]
    with spawn("host", "--db", db, "--no-browser", *arguments, prefix=prefix) as host:
        try:
            yield host
        finally:
            host.kill()


def test_the_invite_and_the_name_follow_the_default_routes_address(spaces, tmp_path):
    (at_host, at_guest), db, moved = spaces, tmp_path / "t.db", "192.168.77.9"
    with hosting_in(at_host, db) as host:
        assert any(line.startswith("http") for line in host.stdout)
        assert any(line.startswith(f"http://{HOST_ADDRESS}:8421/#") for line in host.stdout)
        name, *addresses = name_and_addresses(at_guest, HOST_ADDRESS)
        assert re.fullmatch(r"cardtable-\w{8}\.local:8421", name) and addresses == [HOST_ADDRESS]

        # The old address stays on the list, as an unplugged adapter's does on Windows.
        ip("-n", at_host, "address", "add", f"{moved}/24", "dev", "wlan0")
        ip("-n", at_host, "route", "add", "default", "via", "192.168.77.2", "src", moved)
        assert any("█" in line and "address changed" in line for line in host.stdout)
        link = next(line for line in host.stdout if line.startswith("http"))
        assert link.startswith(f"http://{moved}:8421/#")
        assert run("invite", "--db", db).stdout.endswith(link)
        assert name_and_addresses(at_guest, moved) == [name, moved]

        run("backup", tmp_path / "copy.db", "--db", db)
        with hosting_in(at_guest, tmp_path / "copy.db") as twin:
            assert "a copy of this database" in twin.stderr.readline()
        host.terminate()
        assert (host.communicate()[1], host.returncode) == ("", 0)


def test_a_host_that_cannot_announce_its_name_serves_its_numeric_address(spaces, tmp_path):
    hold = (
        "import socket; s = socket.socket(type=2); s.bind(('', 5353)); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    command = ["ip", "netns", "exec", spaces[0], sys.executable, "-c", hold]
    with subprocess.Popen(command, **pipes) as holder:
        holder.stdout.readline()
        table = ("--json", "--game", "spades", "--option", "rounds=1", "--pace", 0)
        with hosting_in(spaces[0], tmp_path / "t.db", *table) as host:
            invite = json.loads(host.stdout.readline())["invite"]
            assert "must use the numeric address" in host.stderr.readline()
            prefix = ["ip", "netns", "exec", spaces[1]]
            with spawn("join", invite, "--bot", "steady", prefix=prefix) as guest:
                assert "Deal verified." in guest.communicate(timeout=60)[0]
        holder.communicate(b"\n")
