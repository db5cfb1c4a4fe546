"""A host as its owner sees it in the terminal, from the invite to Ctrl-C."""

import asyncio
import json
import logging
import os
import signal
import socket
import sys
import threading
from contextlib import suppress
from itertools import zip_longest

import click
from msgspec import Struct

from client.terminal.wording import counted
from host.domain.config import TableConfig
from host.net.addresses import LOOPBACK, is_wildcard
from host.net.server import Server, serving
from host.runtime.awake import StayAwake
from host.services import Services
from tools.crashes import report_loop_fault

_LONELY_SECONDS = 60
_LONELY = """\
No other device has connected yet. If a phone cannot open the link:
  - put it on the same Wi-Fi as this computer, with any VPN off;
  - a guest or hotel network may keep devices apart, so try a phone's hotspot;
  - let Python, or port {port}, through this computer's firewall."""


class Announcement(Struct, frozen=True):
    as_json: bool
    open_browser: bool


async def run_host(
    services: Services,
    listener: socket.socket,
    advertise: str | None,
    table: tuple[TableConfig, int] | None,
    announcement: Announcement,
) -> None:
    logging.basicConfig(format="%(message)s")
    loop, stop, awake = asyncio.get_running_loop(), asyncio.Event(), StayAwake()
    loop.set_exception_handler(report_loop_fault)
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no such handlers, and Ctrl-C arrives there as a cancellation.
        with suppress(NotImplementedError):
            loop.add_signal_handler(number, stop.set)

    async with serving(services, listener, advertise) as server:
        tables, resumed = server.host.tables, server.host.unfinished
        server.host.listing.on_change = lambda: awake.set(tables.is_anyone_playing())
        await tables.close_unattended()
        if table and not resumed:
            await tables.open_unattended(*table)
        _announce(server, listener, announcement, resumed)
        try:
            await stop.wait()
        finally:
            awake.set(False)
    if not announcement.as_json:
        click.echo("\nStopped. Unfinished matches go on at the next start.")


def _announce(server: Server, listener: socket.socket, how: Announcement, resumed: int) -> None:
    door, keys = server.host.door, server.host.services.keys
    address, port = listener.getsockname()[:2]
    owner = door.link(keys.owner_link)
    if how.as_json:
        door.on_new_invite = lambda: click.echo(json.dumps({"invite": door.link(keys.invite)}))
        door.on_new_invite()
        click.echo(json.dumps({"owner": owner}))
    else:
        click.echo(f"The owner's link. It works for one device, so keep it to yourself:\n{owner}")
        if others := ", ".join(door.addresses[1:]):
            click.echo(f"Other addresses, for --advertise or the page's invite: {others}")
        notes = ["To be the owner, open your own", "link, which is above this code."]
        if resumed:
            notes += ["", f"Resumed {counted(resumed, 'unfinished match')}."]
        _print_invite(door.link(keys.invite), notes)
        door.on_new_invite = lambda: _print_invite(door.link(keys.invite), ["The invite is new."])
        asyncio.get_running_loop().call_later(_LONELY_SECONDS, _suggest_why, server, port)
    if how.open_browser:
        # A browser keeps its key by address, and this one does not change with the network.
        stable = f"{LOOPBACK}:{port}" if is_wildcard(address) else None
        link = door.link(keys.owner_link, stable)
        threading.Thread(target=_open_browser, args=[link], daemon=True).start()


def _print_invite(invite: str, notes: list[str]) -> None:
    """The code and its link fill an 80×24 terminal, so the words go beside the code."""
    from client.terminal.qr import qr_lines

    beside = ["", "Friends on this network scan this", "code, or open the link below it.", ""]
    beside += [*notes, "", "Ctrl-C stops the host."]
    click.echo()
    for line, words in zip_longest(qr_lines(invite), beside, fillvalue=""):
        # Explicit colours, since a camera needs dark on light whatever the terminal's theme.
        click.echo(click.style(line, fg="bright_white", bg="black") + f"  {words}".rstrip())
    click.echo(invite)


def _suggest_why(server: Server, port: int) -> None:
    if not server.guest_came:
        click.echo(_LONELY.format(port=port))


def _open_browser(link: str) -> None:
    import webbrowser

    # With no display, webbrowser would start a text browser over the QR code.
    has_display = {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & set(os.environ)
    if has_display or sys.platform in ("win32", "darwin"):
        webbrowser.open(link)
