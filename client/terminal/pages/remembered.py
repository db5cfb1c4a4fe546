"""The last table that this player set up for each game, kept beside their keys."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from client.protocol.requests import Setup
from client.terminal.stay import Stay


def _file(stay: Stay) -> Path | None:
    folder = stay.session.keyring.folder
    return folder and folder / "tables.json"


def _kept(stay: Stay) -> list[Setup]:
    """Newest first. Losing these costs nothing, so a damaged file is only passed over."""
    with suppress(OSError, msgspec.DecodeError):
        if file := _file(stay):
            return msgspec.json.decode(file.read_bytes(), type=list[Setup])
    return []


def last_setup(stay: Stay, game: str | None = None) -> Setup:
    for setup in _kept(stay):
        info = stay.games.get(setup.game)
        if info and game in (None, setup.game) and setup.mode in (m.key for m in info.modes):
            return setup
    info = stay.games[game or next(iter(stay.games))]
    return Setup(info.name, info.modes[0].key)


def remember(stay: Stay, setup: Setup) -> None:
    setups = [replace(setup, day=None), *(kept for kept in _kept(stay) if kept.game != setup.game)]
    with suppress(OSError):
        if file := _file(stay):
            file.write_bytes(msgspec.json.encode(setups))
