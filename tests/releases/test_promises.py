"""What a release offered still works. Each release is installed from the git history, and run."""

import json
import shlex
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from pkgutil import resolve_name
from urllib.parse import urlsplit

import pytest

from client.protocol.refusals import Refusal
from tests.commands import ROOT
from tests.releases.installations import PROGRAMS, RELEASES, TODAY, installed
from tests.releases.programs.public_names import parameters
from tests.tools.arena.running import EXAMPLE_BOT, program

pytestmark = pytest.mark.slow

VERIFIED = "Deal verified."


@pytest.fixture(scope="module", params=RELEASES, ids=lambda commit: commit[:7])
def release(request):
    return installed(request.param)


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
        assert {key: new[key] for key in old} == old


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


def check_visit(seen):
    for kind, match, rounds in (("shuffled", 1, 2), ("daily", 2, 4)):
        agreed = {"record_agrees": True, "replay_agrees": True}
        assert seen[kind] == {"match": match, "verdicts": [VERIFIED] * rounds} | agreed
    assert seen["matches"] == ["finished"] * 2


def test_its_client_plays_new_matches_on_todays_host_and_verifies_every_deal(release, tmp_path):
    with TODAY.hosting(tmp_path / "host.db") as invite:
        check_visit(release.json("python", PROGRAMS / "guest.py", invite))


def test_its_clients_are_told_to_upgrade_at_a_table_whose_options_they_never_knew(
    release, tmp_path
):
    told = Refusal.UPGRADE().text
    jokers = [*table("spades", 1), "--option", 'trumps="jokers"']
    with TODAY.hosting(tmp_path / "host.db", *jokers) as invite:
        seen = release.json("python", PROGRAMS / "onlooker.py", invite)
        assert seen == {"refusals": [told] * 2, "tables": [1], "knows_every_option": True}
        for which in ([], ["--table", 1]):
            with release.started("cardtable", "join", invite, "--bot", "casual", *which) as bot:
                assert told in bot.communicate(timeout=60)[0]
                assert bot.returncode == 1


def test_a_program_that_was_written_against_it_runs_the_same(release, tmp_path):
    then = release.json("python", PROGRAMS / "embedding.py", tmp_path / "then.db")
    now = TODAY.json("python", PROGRAMS / "embedding.py", tmp_path / "now.db")
    assert now == then
    check_visit(now["host"])
    assert now["host"]["board"] == ["2026-01-01", ["Ana"]]
    assert now["host"]["upload_refused"] and now["host"]["used_our_randomness"]


def takes_the_same_calls(old, new):
    """Both are lists of `[name, kind, required]`."""

    def in_order(found):
        return [(name, kind) for name, kind, _ in found if "POSITIONAL" in kind]

    def names(found, only_required=False):
        return {name for name, _, required in found if required or not only_required}

    return (
        in_order(new)[: len(in_order(old))] == in_order(old)
        and names(old) <= names(new)
        and names(new, only_required=True) <= names(old, only_required=True)
    )


@pytest.mark.parametrize(
    ("changed", "kept"),
    [
        (lambda a, b=0, c=0, *, d=0, e=0: None, True),
        (lambda b, a=0, *, d=0: None, False),
        (lambda a, c=0, b=0, *, d=0: None, False),
        (lambda a, b, *, d=0: None, False),
        (lambda a, b=0: None, False),
        (lambda a, b=0, *, d=0, e: None, False),
    ],
)
def test_a_parameter_may_be_added_only_at_the_end_and_with_a_default(changed, kept):
    released = parameters(lambda a, b=0, *, d=0: None)
    assert takes_the_same_calls(released, parameters(changed)) == kept


def test_its_public_functions_and_classes_keep_their_paths_and_parameters(release):
    offered = release.json("python", PROGRAMS / "public_names.py")
    assert {"engine.deal:deal", "client.session:Session.move"} <= set(offered)
    broken = []
    for name, old in offered.items():
        try:
            new = parameters(resolve_name(name))
        except (ImportError, AttributeError):
            broken.append(f"{name} is gone")
            continue
        if old is not None and (new is None or not takes_the_same_calls(old, new)):
            broken.append(f"{name} took {old}, and now takes {new}")
    assert not broken, "\n".join(broken)
