"""`cardtable restore`, on the databases of real hosts."""

import asyncio
import os
import shutil
import signal
import sqlite3
import sys
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

import pytest

from client.protocol import requests as ask
from host.log.copies import make_copy
from host.log.database import reading, writing
from host.log.keys import read_people
from tests.club import hosting
from tests.commands import is_one_sentence
from tests.playing import FIXTURES
from tests.tools.invoking import invoke

NOW = datetime(2026, 3, 6, 20)


@pytest.fixture
def db(tmp_path):
    return tmp_path / "t.db"


@pytest.fixture
def backup(tmp_path):
    return tmp_path / "backup.db"


def stored(name, place):
    return Path(shutil.copy(FIXTURES / name / "host.db", place))


def back_up(db, file):
    assert invoke("backup", file, "--db", db).exit_code == 0


def restore(file, db, *flags):
    result = invoke("restore", file, "--db", db, "--yes", *flags)
    assert result.exit_code == 0, result.output
    return result.stdout


def kept(db):
    return sorted(db.parent.glob(f"{db.name}.before-restore-*.db"))


def standing(db):
    """Who is in and who is out, as a host that starts on it has them."""
    with reading(db) as opened:
        people = read_people(opened)
    return {name: player not in people.removed for player, name in people.names.items()}


def invite_of(db):
    with reading(db) as opened:
        return opened["secrets"].get("invite")["value"]


def tear_table(db, table):
    with closing(sqlite3.connect(db)) as opened:
        (page,) = opened.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", [table])
    with db.open("r+b") as file:
        file.seek((page[0] - 1) * 4096)
        file.write(b"\xff" * 4096)


async def gets_in(club, guest):
    """With no invite: by the device's own key alone."""
    again = club.visit(club.invite.partition("#")[0], keyring=guest.keyring)
    waiting = asyncio.ensure_future(again.sees(bool))
    await asyncio.wait([waiting, again.running], return_when=asyncio.FIRST_COMPLETED)
    waiting.cancel()
    await again.hang_up()
    return bool(again.screen and again.screen["me"]["admitted"])


async def device_of(owner, guest):
    devices = await owner.request(ask.ListDevices())
    return next(device["id"] for device in devices if device["player"] == guest.player)


@pytest.mark.parametrize("torn", [None, "events", "players", "devices", "matches"])
async def test_whoever_was_shut_out_since_the_backup_stays_out(db, backup, torn):
    async with hosting(db) as club:
        olga, old_invite = await club.guest("Olga", club.owner_link), invite_of(db)
        ana, bo, cy, di = [await club.guest(name) for name in ("Ana", "Bo", "Cy", "Di")]
        back_up(db, backup)
        await olga.request(ask.Unlink(await device_of(olga, cy)))
        # Di is removed under a name that the backup has never heard of.
        later = await club.guest("Later")
        await olga.request(ask.Merge(di.player, later.player))
        for guest in (bo, later):
            await olga.request(ask.Remove(guest.player))
    invite = invite_of(db)
    if torn:
        tear_table(db, torn)
    before = db.read_bytes()

    assert "still out: Bo, Di." in restore(backup, db)
    assert [file.read_bytes() for file in kept(db)] == [before]
    assert invite_of(db) == invite != old_invite
    async with hosting(db) as club:
        are_in = [await gets_in(club, guest) for guest in (olga, ana, bo, cy, di, later)]
    assert are_in == [True, True, False, False, False, False]
    assert standing(db) == {"Olga": True, "Ana": True, "Bo": False, "Cy": True, "Di": False}
    assert invoke("audit", "--db", db).exit_code == 0


async def test_the_newest_copy_speaks_for_a_database_that_is_gone(db, backup):
    async with hosting(db) as club:
        olga, bo = await club.guest("Olga", club.owner_link), await club.guest("Bo")
        back_up(db, backup)
        await olga.request(ask.Remove(bo.player))
    invite = invite_of(db)
    make_copy(db, NOW)
    db.unlink()
    assert "still out: Bo." in restore(backup, db)
    assert invite_of(db) == invite


async def test_a_restore_is_undone_by_restoring_what_it_kept(db, backup):
    async with hosting(db) as club:
        olga = await club.guest("Olga", club.owner_link)
        back_up(db, backup)
        club.calendar.time += 1000
        ana, bo = await club.guest("Ana"), await club.guest("Bo")
        back_up(db, between := db.with_name("between.db"))
        await olga.request(ask.Remove(bo.player))
    invite = invite_of(db)
    restore(backup, db)
    # What the restored database never knew, the one that was kept still does.
    assert "still out: Bo." in restore(between, db)
    restore(kept(db)[0], db)
    assert invite_of(db) == invite
    async with hosting(db) as club:
        assert [await gets_in(club, guest) for guest in (olga, ana, bo)] == [True, True, False]


async def test_an_older_database_takes_nobody_from_a_newer_backup_and_revives_no_invite(db, backup):
    """As when the host moves to another computer, and later back."""
    async with hosting(db) as club:
        olga, invites = await club.guest("Olga", club.owner_link), [invite_of(db)]
        back_up(db, backup)
    async with hosting(backup) as club:
        club.calendar.time += 1000
        ana = await club.guest("Ana")
        await (await club.guest(keyring=olga.keyring)).request(ask.ChangeInvite())
    invites.append(invite_of(backup))
    assert "The invite is new" in restore(backup, db)
    assert invite_of(db) not in invites
    async with hosting(db) as club:
        assert await gets_in(club, ana)


async def test_a_big_screen_that_was_shut_off_does_not_come_back(db, backup):
    async with hosting(db) as club:
        olga, screen = await club.guest("Olga", club.owner_link), await club.guest()
        await screen.request(ask.BigScreen(True))
        back_up(db, backup)
        assert await gets_in(club, screen)
        await olga.request(ask.ChangeInvite())
    restore(backup, db)
    async with hosting(db) as club:
        assert not await gets_in(club, screen)


@pytest.mark.parametrize("name", ["release-1", "database-002", "database-003", "database-nights"])
def test_a_backup_of_any_age_replaces_another_hosts_database_whole(db, backup, name):
    stored(name, backup)
    stored("saved-rules", db)
    restore(backup, db)
    assert invite_of(db) == invite_of(backup)
    assert invoke("export", "--db", db).stdout == invoke("export", "--db", backup).stdout != ""
    assert sys.platform == "win32" or {f.stat().st_mode & 0o77 for f in (db, *kept(db))} == {0}


def test_a_device_that_an_older_host_unlinked_without_a_trace_stays_unlinked(db, backup):
    for file in (db, backup):
        stored("database-003", file)
    with closing(sqlite3.connect(db)) as old, old:
        (key,), *others = old.execute("SELECT key FROM devices WHERE player != ''").fetchall()
        old.execute("DELETE FROM devices WHERE key = ?", [key])
    restore(backup, db)
    with reading(db) as opened:
        people = read_people(opened)
    assert people.was(key) == "unlinked" and all(other in people.devices for (other,) in others)


def change_an_event(file, stream):
    with closing(sqlite3.connect(file)) as opened, opened:
        opened.execute("DROP TRIGGER events_refuse_update")
        opened.execute("UPDATE events SET at = 1 WHERE stream = ? AND version = 2", [stream])


def run_sql(file, sql):
    with closing(sqlite3.connect(file)) as opened:
        opened.executescript(sql)


def with_byte(data, place, value):
    return data[:place] + bytes([value]) + data[place + 1 :]


NEWER = "INSERT INTO _sqlite_migrations (migration_set, name) VALUES ('cardtable', '999')"


@pytest.mark.parametrize(
    ("harm", "words"),
    [
        (Path.unlink, "There is no file"),
        (lambda file: file.write_bytes(b""), "not a cardtable backup"),
        (lambda file: file.write_text("Buy snacks.\n" * 20), "not a cardtable backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-4096]), "is damaged"),
        (lambda file: file.write_bytes(with_byte(file.read_bytes(), 18, 9)), "is damaged"),
        (lambda file: tear_table(file, "devices"), "is damaged"),
        (lambda file: change_an_event(file, 0), "is damaged"),
        (lambda file: change_an_event(file, 1), "add --damaged"),
        (lambda file: run_sql(file, "DELETE FROM secrets WHERE name = 'noise'"), "is damaged"),
        (lambda file: run_sql(file, "UPDATE secrets SET value = zeroblob(32)"), "is damaged"),
        (lambda file: run_sql(file, "DROP TABLE devices"), "is damaged"),
        (lambda file: run_sql(file, NEWER), "newer cardtable"),
    ],
)
def test_a_bad_backup_gets_one_sentence_and_changes_nothing(db, backup, harm, words):
    before = stored("saved-rules", db).read_bytes()
    harm(stored("database-003", backup))
    result = invoke("restore", backup, "--db", db, "--yes")
    assert result.exit_code == 1 and words in result.stderr and is_one_sentence(result.stderr)
    assert db.read_bytes() == before and not kept(db)
    if "--damaged" in words:
        assert "Restored" in restore(backup, db, "--damaged")


def test_nothing_is_replaced_unasked_or_in_use_or_that_is_another_programs(db, backup, tmp_path):
    stored("database-003", backup)
    with writing(stored("saved-rules", db)):
        assert "A host is running" in invoke("restore", backup, "--db", db, "--yes").stderr
    with reading(db):
        assert "Another program" in invoke("restore", backup, "--db", db, "--yes").stderr
    assert invoke("restore", backup, "--db", db, stdin="n\n").exit_code == 1
    assert "itself" in invoke("restore", db, "--db", db, "--yes").stderr
    run_sql(other := tmp_path / "other.db", "CREATE TABLE recipes (name)")
    assert "not a cardtable" in invoke("restore", backup, "--db", other, "--yes").stderr
    assert not list(tmp_path.glob("*.before-restore-*"))
    assert invoke("restore", backup, "--db", db, stdin="y\n").exit_code == 0


def test_a_backup_can_be_piped_to_a_computer_that_has_never_hosted(backup, tmp_path):
    data, db = stored("database-003", backup).read_bytes(), tmp_path / "new" / "folder" / "t.db"
    assert invoke("restore", "-", "--db", db, stdin=data).exit_code == 2
    assert invoke("restore", "-", "--db", db, "--yes", stdin=data).exit_code == 0
    assert invite_of(db) == invite_of(backup)


def test_with_no_file_the_copies_are_listed_newest_first(db):
    assert "no automatic copies" in invoke("restore", "--db", db).stderr
    stored("release-1", db)
    good, torn = make_copy(db, NOW), make_copy(db, NOW.replace(day=7))
    tear_table(torn, "events")
    db.unlink()
    first, second = invoke("restore", "--db", db).stdout.splitlines()
    assert first == f"2026-03-07 20:00  cannot be used  {torn}"
    assert second.startswith("2026-03-06 20:00") and second.endswith(str(good))
    restore(good, db)
    assert invoke("audit", "--db", db).exit_code == 0


def is_killed_at(step, *arguments):
    """Runs the command in a process that is killed as it is about to touch a file that often."""
    if (child := os.fork()) == 0:
        steps = count()

        def hook(event, _):
            touches = ("open", "os.rename", "os.remove", "sqlite3.connect")
            if event in touches and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        sys.addaudithook(hook)
        try:
            os._exit(invoke(*arguments).exit_code)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return status != 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot fork")
async def test_a_restore_that_is_killed_at_any_step_loses_nothing(db, backup, tmp_path):
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    async with hosting(db) as club:
        olga, bo = await club.guest("Olga", club.owner_link), await club.guest("Bo")
        back_up(db, backup)
        await olga.request(ask.Remove(bo.player))
        await club.guest("Cy", olga.screen["host"]["invites"][0])
        # As a killed host leaves them, with the last changes in the write-ahead log alone.
        for name in ("t.db", "t.db-wal", "t.db.lock"):
            shutil.copy(tmp_path / name, crashed)
    invite, old, outcomes = invite_of(db), {"Olga": True, "Bo": False, "Cy": True}, set()
    restore(backup, db)

    for step in count():
        place = Path(shutil.copytree(crashed, tmp_path / str(step))) / "t.db"
        if not is_killed_at(step, "restore", backup, "--db", place, "--yes"):
            break
        is_old = standing(place) == old
        outcomes.add(is_old)
        assert invite_of(place) == invite
        assert is_old or ("Cy" not in standing(place) and standing(kept(place)[0]) == old)
        restore(backup, place)
        with reading(place) as opened:
            assert [row["player"] for row in opened["unlogged_removals"].rows] == [bo.player]
        assert not list(place.parent.glob("*.restoring*"))
    assert outcomes == {True, False}
