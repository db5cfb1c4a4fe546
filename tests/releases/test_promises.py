"""What a release offered still works. Each release is installed from the git history, and run."""

import json
import shlex
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from tests.commands import ROOT
from tests.releases.installations import PROGRAMS, RELEASES, TODAY, installed
from tests.tools.arena.running import EXAMPLE_BOT, program

pytestmark = pytest.mark.slow

VERIFIED = "Deal verified."


@pytest.fixture(scope="module", params=RELEASES, ids=lambda commit: commit[:7])
def release(request):
    return installed(request.param)


def with_keys_of(old, new):
    """A later version may add keys to any object, and change nothing else."""
    if isinstance(old, dict):
        return {key: with_keys_of(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [with_keys_of(*pair) for pair in zip(old, new, strict=True)]
    return new


def test_the_release_and_today_each_run_their_own_code(release):
    for installation, home in ((release, release.venv), (TODAY, ROOT)):
        found = installation.output("python", "-c", "import host; print(host.__file__)")
        assert Path(found.strip()).resolve().is_relative_to(home.resolve())


def table(game, rounds):
    return ["--game", game, "--option", f"rounds={rounds}", "--wait-for", 2, "--level", "casual"]


@contextmanager
def two_guests(release, invite, folder, level):
    """The release's `join --bot`, twice. Their keys and receipts are kept under `folder`."""
    with ExitStack() as stack:
        joining = ["cardtable", "join", invite, "--bot", level]
        yield [
            stack.enter_context(release.started(*joining, "--name", name, "--keys", folder / name))
            for name in ("Ana", "Bo")
        ]


def audit(installation, db, folder):
    receipts = [word for path in folder.glob("*/receipts-*") for word in ("--receipt", path)]
    report = installation.json("cardtable", "audit", "--db", db, *receipts, "--json")
    assert report["ok"] and report["receipts"]
    return report["events"], report["receipts"]


def test_a_database_that_its_host_wrote_is_audited_listed_and_exported_alike(release, tmp_path):
    db = tmp_path / "host.db"
    for game in ("president", "spades"):
        with (
            release.hosting(db, *table(game, 2)) as invite,
            two_guests(release, invite, tmp_path, "casual") as guests,
        ):
            assert [guest.wait() for guest in guests] == [0, 0]

    def read_by(installation):
        matches = installation.json("cardtable", "matches", "--db", db, "--json")
        records = installation.output("cardtable", "export", "--db", db).splitlines()
        assert len(matches) == len(records) == 2
        return audit(installation, db, tmp_path), [*matches, *map(json.loads, records)]

    (audit_then, then), (audit_now, now) = read_by(release), read_by(TODAY)
    assert audit_now == audit_then
    for old, new in zip(then, now, strict=True):
        assert with_keys_of(old, new) == old


@pytest.mark.parametrize("game", ["president", "spades"])
def test_its_clients_finish_on_todays_host_the_match_that_they_began_on_its_own(
    release, game, tmp_path
):
    db, go_on = tmp_path / "host.db", tmp_path / "go-on"
    bot = "exec:" + shlex.join([sys.executable, str(PROGRAMS / "held_bot.py"), str(go_on)])
    with ExitStack() as stack:
        with release.hosting(db, *table(game, 3)) as invite:
            guests = stack.enter_context(two_guests(release, invite, tmp_path, bot))
            for guest in guests:
                assert guest.stdout.readline() == f"Round 1: {VERIFIED}\n"
        go_on.touch()

        with TODAY.hosting(db, port=urlsplit(invite).port) as invite_today:
            assert invite_today == invite
            for guest in guests:
                rest = [f"Round 2: {VERIFIED}", f"Round 3: {VERIFIED}", "The match is finished."]
                assert guest.stdout.read().splitlines() == rest
                assert guest.wait() == 0
    audit(TODAY, db, tmp_path)


def test_its_clients_play_at_a_table_with_outside_bots(release, tmp_path):
    db, offered = tmp_path / "host.db", f"mine={program(tmp_path, EXAMPLE_BOT)}"
    opening = [*table("spades", 1), "--bot", offered, "--level", "mine"]
    with (
        TODAY.hosting(db, *opening) as invite,
        two_guests(release, invite, tmp_path, "casual") as guests,
    ):
        for guest in guests:
            assert guest.stdout.read() == f"Round 1: {VERIFIED}\nThe match is finished.\n"
