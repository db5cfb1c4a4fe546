"""A host as its owner sees it in the terminal, from the invite to Ctrl-C."""

import asyncio
import json
import logging
import os
import socket
import sys
import threading
import time
from pathlib import Path
from urllib.parse import urlsplit

import click
from msgspec import Struct

from client.protocol.night import NightPlan
from client.wording import counted
from engine.registry import GAMES
from engine.words import say
from host.domain.config import TableConfig
from host.domain.night.commands import Open
from host.host import Host
from host.log.database import is_hosted, path_of
from host.log.links import read_links
from host.net.addresses import LOOPBACK, is_wildcard
from host.net.following import follow_addresses
from host.net.server import Server, serving
from host.runtime.awake import StayAwake
from host.services import Services
from tools.arguments import default_database
from tools.crashes import report_loop_fault
from tools.invite_code import SCAN, with_code
from tools.stopping import stop_request

_STARTING_SECONDS = 20
_LONELY_SECONDS = 60
_LONELY = """\
No other device has connected yet. If a phone cannot open the link:
  - put it on the same Wi-Fi as this computer, with any VPN off;
  - a guest or hotel network may keep devices apart, so try a phone's hotspot;
  - let Python, or port {port}, through this computer's firewall."""


class Announcement(Struct, frozen=True):
    as_json: bool
    open_browser: bool
    local_name: bool = True


class Unattended(Struct, frozen=True):
    """What a host opens by itself, to start once enough guests have come."""

    table: tuple[TableConfig, int] | None = None
    night: tuple[NightPlan, Open] | None = None

    @property
    def games(self) -> list[str]:
        return [wanted[0].game for wanted in (self.table, self.night) if wanted]


async def run_host(
    services: Services,
    listener: socket.socket,
    advertise: str | None,
    unattended: Unattended,
    announcement: Announcement,
) -> None:
    logging.basicConfig(format="%(message)s")
    asyncio.get_running_loop().set_exception_handler(report_loop_fault)
    stop, awake = stop_request(), StayAwake()
    address, port = listener.getsockname()[:2]
    # A browser keeps its key by address, and this one does not change with the network.
    own_address = f"{LOOPBACK}:{port}" if is_wildcard(address) else None

    async with (
        serving(services, listener, advertise) as server,
        server.host.invites.published(own_address),
    ):
        tables, resumed = server.host.tables, server.host.unfinished
        server.host.listing.on_change = lambda: awake.set(tables.is_anyone_playing())
        await _open(server.host, unattended)
        _announce(server, listener, announcement, resumed)
        services.bots.prepare([*unattended.games, *GAMES])
        following = services.background.spawn(
            follow_addresses(server, address, port, advertise, announcement.local_name)
        )
        server.host.on_stop = stop.set
        if path_of(services.db) == default_database().resolve():
            # The data folder is hidden, and a backup is for its owner to find.
            server.host.copier.backups_in = Path.home()
        services.background.spawn(server.host.copier.copy_now_and_then())
        # Loading the catalogue would otherwise hold up every table at the first refusal.
        services.background.spawn(asyncio.to_thread(say, "refused-bug"))
        try:
            await stop.wait()
            await server.host.say_goodbye()
        finally:
            awake.set(False)
            following.cancel()
            await asyncio.wait([following])
    await server.host.copier.copy_at_the_end()
    if not announcement.as_json:
        _say("\nStopped. Unfinished matches go on at the next start.")


def open_running_host(db: Path, port: int | None = None) -> bool:
    """Whether there was one. While it starts or stops it has no links, so this waits."""
    deadline = time.monotonic() + _STARTING_SECONDS
    while is_hosted(db) and time.monotonic() < deadline:
        if links := read_links(db):
            if port not in (None, urlsplit(links.page).port):
                return False
            _say(f"The host is already running. Its page, for you alone:\n{links.page}")
            _open_browser(links.page)
            return True
        time.sleep(0.2)
    return False


async def _open(host: Host, wanted: Unattended) -> None:
    await host.tables.close_unattended()
    await host.nights.close_unattended(but=wanted.night)
    if wanted.table and not host.unfinished:
        await host.tables.open_unattended(*wanted.table)
    if wanted.night:
        await host.nights.open_unattended(*wanted.night)


def _announce(server: Server, listener: socket.socket, how: Announcement, resumed: int) -> None:
    door, keys = server.host.invites, server.host.services.keys
    port = listener.getsockname()[1]

    def show_invite(*notes: str) -> None:
        invite, beside = door.link(keys.invite), [*SCAN, "", *notes, "", "Ctrl-C stops the host."]
        _say(json.dumps({"invite": invite}) if how.as_json else f"\n{with_code(invite, beside)}")

    door.on_new_invite = lambda: show_invite("The invite is new.")
    door.on_new_address = lambda: show_invite(
        "This computer's address changed,", "so this code is new."
    )
    owner = door.link(keys.owner_link)
    if how.as_json:
        show_invite()
        _say(json.dumps({"owner": owner}))
    else:
        _say(f"The owner's link. It works for one device, so keep it to yourself:\n{owner}")
        if others := ", ".join(door.addresses[1:]):
            _say(f"Other addresses, for --advertise or the page's invite: {others}")
        notes = ["To be the owner, open your own", "link, which is above this code."]
        if resumed:
            notes += ["", f"Resumed {counted(resumed, 'unfinished match')}."]
        for runner in server.host.nights.unfinished:
            notes += ["", f"Card night {runner.night.id} is open."]
        show_invite(*notes)
        asyncio.get_running_loop().call_later(_LONELY_SECONDS, _suggest_why, server, port)
    if how.open_browser:
        link = door.link(keys.owner_link, door.own_address)
        threading.Thread(target=_open_browser, args=[link], daemon=True).start()


def _say(text: str) -> None:
    try:
        click.echo(text)
    except OSError:
        # The terminal or the pipe is gone. What is still buffered would fail again at the exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _suggest_why(server: Server, port: int) -> None:
    if not server.guest_came:
        _say(_LONELY.format(port=port))


def _open_browser(link: str) -> None:
    import webbrowser

    # With no display, webbrowser would start a text browser over the QR code.
    has_display = {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ)
    if has_display or sys.platform in ("win32", "darwin"):
        webbrowser.open(link)
