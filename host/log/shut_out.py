"""Keeping out of a restored backup whoever has been shut out since it was made.

What is asked of other databases is asked piece by piece, since they may be damaged or of any age.
"""

import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from msgspec import Struct, convert
from msgspec.structs import replace

from engine.log.rows import Damaged, Head
from engine.log.streams import HOST_STREAM
from host.domain.people import NOBODY, Change, Device, People, key_hash
from host.log.database import Database, connect_to_read, in_memory
from host.log.keys import note_unlinked, read_people, store_devices, store_secret
from host.log.projections import project_host_event
from host.log.reading import host_events
from host.log.rows import read_head

T = TypeVar("T")


class Account(Struct, frozen=True):
    """What one of the same host's databases says. None is what cannot be read from it."""

    invite: bytes | None
    people: People | None
    """Only who was merged, and who is removed."""
    devices: dict[bytes, Device] | None
    unlinked: set[bytes] | None
    follows: bool
    """Its log has all of the backup's own stream."""
    older: bool

    @property
    def is_last_word(self) -> bool:
        return self.follows and None not in (self.invite, self.people, self.devices)


class Carried(Struct, frozen=True):
    removed: list[str]
    """The names of those whom the backup would have let back in."""
    new_invite: bool
    complete: bool
    """Whether the replaced database could say all that was asked of it."""


def _tried(question: Callable[[], T]) -> T | None:
    try:
        return question()
    except (sqlite3.Error, Damaged, ValueError, TypeError):
        return None


def _secret(db: Database, name: str) -> bytes | None:
    query = "SELECT value FROM secrets WHERE name = ? AND typeof(value) = 'blob'"
    value: bytes | None = _tried(lambda: db.execute(query, [name]).fetchone()[0])
    return value if value and len(value) == 32 else None


def _hash(db: Database, version: int) -> bytes | None:
    query = "SELECT hash FROM events WHERE stream = ? AND version = ?"
    return _tried(lambda: db.execute(query, [HOST_STREAM, version]).fetchone()[0])


def _unlogged(db: Database) -> set[str]:
    return {player for (player,) in db.execute("SELECT player FROM unlogged_removals")}


def _people(db: Database) -> People | None:
    def projected(source: Database) -> People:
        rows = source.execute("SELECT id, person, removed FROM players").fetchall()
        removed = {player for player, _, is_removed in rows if is_removed}
        return People(
            merged={player: person for player, person, _ in rows},
            removed=frozenset(removed | (_tried(lambda: _unlogged(db)) or set())),
        )

    def logged() -> People:
        with closing(in_memory()) as drawn:
            for row, event in host_events(db):
                project_host_event(drawn, event, row.version)
            return projected(drawn)

    return _tried(logged) or _tried(lambda: projected(db))


def _devices(db: Database) -> dict[bytes, Device]:
    rows = db.query("SELECT * FROM devices")
    return {row["key"]: convert(row, Device, strict=False) for row in rows}


def _account(file: Path, backup: Database, head: Head) -> Account | None:
    """None for another host's database, and for one that cannot be opened."""
    with suppress(sqlite3.Error, ValueError), closing(connect_to_read(file)) as db:
        # This makes SQLite read what there is of a file that was cut short.
        db.execute("PRAGMA writable_schema = ON")
        if _secret(db, "noise") != _secret(backup, "noise") and _hash(db, 1) != _hash(backup, 1):
            return None
        follows = _hash(db, head.version) == head.hash
        return Account(
            _secret(db, "invite"),
            _people(db),
            _tried(lambda: _devices(db)),
            _tried(lambda: {key for (key,) in db.execute("SELECT key_hash FROM unlinked")}),
            follows,
            older=not follows and bool(_tried(lambda: 0 < read_head(db, HOST_STREAM).at < head.at)),
        )
    return None


def carry_over(backup: Database, present: Path, others: Iterable[Path], old: bool) -> Carried:
    """Nobody gains anything by it. `others` are asked, newest first, if `present` falls short.

    An `old` backup is from before unlinked devices were remembered.
    """
    head, invite = read_head(backup, HOST_STREAM), _secret(backup, "invite")
    first = _account(present, backup, head)
    accounts = [first] if first else []
    complete = first is not None and first.is_last_word
    if not complete:
        found = (_account(file, backup, head) for file in others)
        accounts += [each for each in found if each and not each.older]

    before = read_people(backup)
    before = people = replace(before, removed=before.removed | _unlogged(backup))
    for account in reversed(accounts):
        people = _apply(backup, people, _devices_now(people, account, old))
        if account.people and not account.older:
            for player in people.names:
                if account.people.is_removed(player):
                    people = _apply(backup, people, people.removing(player, None, b""))
        for key in account.unlinked or ():
            note_unlinked(backup, key)
    removed = sorted(people.names[player] for player in people.removed - before.removed)

    latest = next((a.invite for a in accounts if a.invite and not a.older), invite)
    # Either invite may be one that was withdrawn, and nothing says which.
    in_doubt = first is not None and first.older and first.invite not in (None, latest)
    new_invite = in_doubt or (bool(removed) and latest == invite and not complete)
    latest = os.urandom(32) if new_invite else latest
    if latest and latest != invite:
        store_secret(backup, "invite", latest)
        _apply(backup, people, people.inviting(latest))
    readable = first is not None and None not in (first.invite, first.people, first.devices)
    return Carried(removed, new_invite, readable)


def _devices_now(people: People, account: Account, old: bool) -> Change:
    kept, unlinked, lapsed = [], [], []
    person = (account.people or people).person
    # Where unlinking left no trace, all that shows it is that the device has gone.
    traceless = account.follows and (old or account.unlinked is None)
    for device in people.devices.values():
        now, traced = (account.devices or {}).get(device.key), key_hash(device.key)
        if now is None and traced in (account.unlinked or ()):
            # The backup may have seen it unlinked, and linked again.
            if not (account.older and traced in people.unlinked):
                unlinked.append(device)
        elif account.older or account.devices is None:
            continue
        elif now is None and device.player != NOBODY:
            if traceless:
                unlinked.append(device)
        elif now is None or person(now.player) != person(device.player):
            lapsed.append(device)
        else:
            kept.append(
                replace(
                    device,
                    # One that was unlinked and linked again has a new key.
                    psk=now.psk if account.follows else device.psk,
                    removed=device.removed or now.removed,
                    owner=device.owner and now.owner,
                    approved=device.approved and now.approved,
                    beside=now.beside or device.beside,
                )
            )
    return Change(tuple(kept), unlinked=tuple(unlinked), lapsed=tuple(lapsed))


def _apply(backup: Database, people: People, change: Change) -> People:
    store_devices(backup, change)
    # Only a host can sign an event, so its next start logs these.
    for player in change.removed:
        backup.execute("INSERT INTO unlogged_removals VALUES (?)", [player])
    return people.after(change)
