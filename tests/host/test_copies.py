"""The copies that a host makes of its database, by itself and for its owner."""

import asyncio
import gc
import shutil
import threading
from datetime import datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest

from client.protocol import requests as ask
from engine.words import Fact, worded
from host.log import copies
from host.log.copies import copies_of, is_good, make_copy
from host.log.database import DatabaseError, copies_folder, reading
from host.runtime import copier
from tests.commands import is_one_sentence
from tests.playing import FIXTURES
from tests.tools.invoking import invoke
from tests.tools.test_restore import tear_table

EVENING = datetime(2026, 3, 6, 20)


@pytest.fixture
def db(tmp_path):
    return Path(shutil.copy(FIXTURES / "database-003" / "host.db", tmp_path / "t.db"))


def tear(file, start=-8192):
    data = file.read_bytes()
    file.write_bytes(data[:start] + b"\xff" * len(data[start:]))


def names_in(file):
    with reading(file) as db:
        return sorted(row["name"] for row in db["players"].rows)


def test_old_copies_thin_out_to_the_last_of_each_day_and_month(db):
    for week in range(20):
        for minutes in (0, 10):
            make_copy(db, EVENING + timedelta(weeks=week, minutes=minutes))
    assert [f"{each.made:%m-%d %M}" for each in copies_of(db)] == [
        *("07-17 10", "07-17 00", "07-10 10", "07-03 10", "06-26 10", "06-19 10"),
        *("05-29 10", "04-24 10"),
    ]
    assert len(list(copies_folder(db).iterdir())) == 8


@pytest.mark.parametrize(("room", "left"), [(3.5, [5, 4, 3]), (0.5, [5, 4])])
def test_copies_keep_within_their_space_even_as_the_clock_goes_back(db, monkeypatch, room, left):
    monkeypatch.setattr(copies, "MOST_BYTES", room * db.stat().st_size)
    for day in range(5):
        make_copy(db, EVENING - timedelta(days=day))
    assert [each.number for each in copies_of(db)] == left


def test_no_copy_is_made_of_a_damaged_database_or_onto_a_full_disk_or_once_given_up(
    db, monkeypatch
):
    first = make_copy(db, EVENING)
    with pytest.raises(DatabaseError):
        make_copy(db, EVENING, give_up=lambda: True)
    with monkeypatch.context() as patch, pytest.raises(DatabaseError, match="too full"):
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=50_000_000))
        make_copy(db, EVENING)
    tear(db)
    with pytest.raises(DatabaseError, match="is damaged"):
        make_copy(db, EVENING)
    assert list(copies_folder(db).iterdir()) == [first]


@pytest.mark.parametrize(
    "harm",
    [
        lambda db: db.write_bytes(db.read_bytes()[:5000]),
        lambda db: tear(db, 0),
        lambda db: db.write_bytes(db.read_bytes().replace(b"CARD", b"CURD", 1)),
        lambda db: db.write_bytes(db.read_bytes().replace(b"CREATE TABLE", b"CREATE \xffABLE")),
        lambda db: db.write_bytes(db.read_bytes().replace(b"001_log", b"001_l\xffg")),
        lambda db: db.write_bytes(b""),
        Path.unlink,
    ],
    ids=["cut short", "overwritten", "header", "schema", "text", "emptied", "deleted"],
)
def test_a_lost_database_names_its_newest_good_copy_until_it_is_reset(db, harm):
    _, good, torn = (make_copy(db, EVENING + timedelta(days=day)) for day in range(3))
    tear(torn)
    harm(db)
    for command in (["host", "--listen", "127.0.0.1", "--port", 0], ["matches"], ["rebuild"]):
        result = invoke(*command, "--db", db)
        assert result.exit_code == 1 and is_one_sentence(result.stderr)
        assert f'of 2026-03-07 20:00, with \'cardtable restore "{good}"' in result.stderr
    # In this process, a failed command's traceback can still have the database open.
    del result
    gc.collect()
    Path(f"{db}.links").write_text("{}")
    assert invoke("reset", "--db", db, "--yes").exit_code == 0
    assert list(db.parent.iterdir()) == []


async def test_a_host_copies_only_what_has_changed_and_says_once_that_it_cannot(club, caplog):
    made = club.server.host.copier
    for name in ("Ana", None, "Bo"):
        if name:
            await club.guest(name)
        await made.copy_if_changed()
    assert [names_in(each.path) for each in copies_of(club.path)] == [["Ana", "Bo"], ["Ana"]]
    shutil.rmtree(copies_folder(club.path))
    copies_folder(club.path).write_text("In the way")
    for name in ("Cy", "Di"):
        await club.guest(name)
        await made.copy_if_changed()
    assert [record.getMessage()[:27] for record in caplog.records] == [
        "No automatic copy was made."
    ]


async def test_a_match_is_played_while_a_copy_waits_for_the_disk(club, monkeypatch):
    waiting, disk = threading.Event(), threading.Event()
    monkeypatch.setattr("host.log.database.flush", lambda _: waiting.set() or disk.wait(60))
    monkeypatch.setattr(copier, "FIRST_SECONDS", 0)
    club.services.background.spawn(club.server.host.copier.copy_now_and_then())
    try:
        assert await asyncio.to_thread(waiting.wait, 30)
        await club.played("Ana")
        assert copies_of(club.path) == []
    finally:
        disk.set()
    await club.server.host.copier.copy_at_the_end()
    assert [names_in(each.path) for each in copies_of(club.path)] == [["Ana"], []]


async def test_only_an_owner_backs_up_or_stops_and_no_backup_replaces_another(club):
    stops = []
    club.server.host.on_stop = lambda: stops.append("asked")
    owner, guest = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    for request in (ask.BackUp(), ask.StopHost()):
        assert await guest.refusal(request) == "not_owner"
    assert not stops and not copies_of(club.path)

    files = [Path(await owner.request(ask.BackUp())) for _ in range(2)]
    assert sorted(files) == sorted((club.path.parent / "cardtable-backups").iterdir())
    assert all(is_good(file) and names_in(file) == ["Ana", "Olga"] for file in files)
    club.server.host.copier.backups_in = club.path.parent / "no such folder"
    assert await owner.refusal(ask.BackUp()) == "no_backup"
    await owner.request(ask.StopHost())
    assert stops == ["asked"]


async def test_damage_that_a_running_host_meets_is_called_that_and_not_a_bug(club, caplog):
    owner = await club.guest("Olga", club.owner_link)
    await club.played(owner)
    await club.stop()
    good = make_copy(club.path, EVENING)
    tear_table(club.path, "results")
    await club.start()
    assert await (await club.guest("Ana")).refusal(ask.ListMatches()) == "damaged"
    await club.server.host.copier.copy_if_changed()
    assert str(good) in caplog.text
    warning = await owner.sees(lambda screen: screen["me"]["warning"])
    assert str(good) in worded(Fact(**warning))
    assert not (await club.guest("Bo")).screen["me"]["warning"]
