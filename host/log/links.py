"""A running host's links, in a file beside its database, for `cardtable invite` to print.

They are not in the database, since a copy of that must not make anyone the owner.
"""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct


class Links(Struct, frozen=True):
    invite: str
    owner: str
    """One that no owner has used."""
    page: str
    """The same, at the address by which this computer's own browser knows the host."""


def links_file(db: Path) -> Path:
    return Path(f"{db.resolve()}.links")


def write_links(db: Path, links: Links | None) -> None:
    """A disk that takes no write is reported by the log, and the host runs on."""
    path = links_file(db)
    with suppress(OSError):
        path.unlink(missing_ok=True)
        if links:
            path.touch(0o600, exist_ok=False)
            path.write_bytes(msgspec.json.encode(links))


def read_links(db: Path) -> Links | None:
    """A host that was killed has left its own behind."""
    with suppress(FileNotFoundError, msgspec.DecodeError):
        return msgspec.json.decode(links_file(db).read_bytes(), type=Links)
    return None
