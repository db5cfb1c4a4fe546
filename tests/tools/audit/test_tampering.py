"""A host's owner edits the database, with the host's own keys to hand."""

import asyncio
import json
import shutil
import sqlite3
from contextlib import closing

import msgspec
import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from client.protocol import requests as ask
from client.protocol.chain import head_claim
from engine.deal import deal
from engine.log.rows import GENESIS, event_hash
from engine.log.streams import Kind
from engine.match.state import Match
from host.domain.sources import Daily
from tests.club import hosting, in_round, on_turn
from tests.playing import FIXTURES
from tests.tools.invoking import invoke
from tools.audit.log import LogAudit

SPADES, DAILY, ABANDONED, RUNNING = 1, 2, 3, 4


async def an_evening(path):
    async with hosting(path) as club:
        await (await club.guest(link=club.owner_link)).request(ask.BeginSeason("Winter"))
        ana, _ = await club.played("Ana", "Bo", rounds=2)
        await ana.all_verdicts()
        await club.played(ana, game="president", mode="daily")
        await ana.all_verdicts()
        await club.seated(ana)
        while len(ana.keyring.receipts) < 10:
            await asyncio.sleep(0.01)
        await ana.request(ask.Abandon())
        await club.seated(ana, rounds=2)
        await ana.play_until(lambda screen: in_round(2)(screen) and on_turn(screen))
        while not ana.witness.verdicts:
            await asyncio.sleep(0.01)
        return ana.keyring.receipts


@pytest.fixture(scope="module")
def evening(tmp_path_factory):
    folder = tmp_path_factory.mktemp("evening")
    receipts = asyncio.run(an_evening(folder / "t.db"))
    (folder / "ana.jsonl").write_bytes(b"\n".join(map(msgspec.json.encode, receipts)))
    return folder


def audit(path, *arguments):
    result = invoke("audit", "--db", path, "--json", *arguments)
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["ok"] else 1)
    return report


class Forger:
    def __init__(self, path):
        self.path = path
        self.db = sqlite3.connect(path, isolation_level=None)
        self.sql = self.db.execute
        for (name,) in self.sql("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            self.sql(f"DROP TRIGGER {name}")

    def first(self, stream, name):
        query = "SELECT version, data FROM events WHERE stream = ? AND name = ? ORDER BY version"
        version, data = self.sql(query, [stream, name]).fetchone()
        return version, json.loads(data)

    def rewrite(self, stream, version, data):
        where = "WHERE stream = ? AND version = ?"
        self.sql(f"UPDATE events SET data = ? {where}", [json.dumps(data), stream, version])

    def reseal(self):
        """Make every hash, head and signature agree with the events as they now are."""
        secret = self.sql("SELECT value FROM secrets WHERE name = 'signing'").fetchone()[0]
        key, heads = Ed25519PrivateKey.from_private_bytes(secret), {}
        for row in self.sql("SELECT * FROM events ORDER BY stream = 0, stream, version").fetchall():
            stream, version, name, schema, at, cause, data, salt, _ = row
            if name in ("match_started", "match_ended"):
                note = json.loads(data)
                data = json.dumps(
                    note | {"head": heads[note["match"], note.get("version", 1)].hex()}
                )
            previous = heads.get((stream, version - 1), GENESIS)
            head = event_hash(previous, salt, stream, version, name, schema, at, cause, data)
            heads[stream, version], where = head, "WHERE stream = ? AND version = ?"
            self.sql(f"UPDATE events SET data = ?, hash = ? {where}", [data, head, stream, version])
            signature = key.sign(head_claim(stream, version, head))
            self.sql(f"UPDATE signatures SET signature = ? {where}", [signature, stream, version])

    def rebuild(self):
        assert invoke("rebuild", "--db", self.path).exit_code == 0

    def fault(self, *arguments):
        report = audit(self.path, *arguments)
        assert not report["ok"]
        return report["match"], report["event"], report["reason"]


@pytest.fixture
def forger(evening, tmp_path):
    forger = Forger(shutil.copy(evening / "t.db", tmp_path))
    with closing(forger.db):
        forger.sql("PRAGMA synchronous = OFF")
        yield forger


def test_an_honest_log_passes_and_its_abandoned_deal_is_reported(evening):
    before = (evening / "t.db").read_bytes()
    report = audit(evening / "t.db", "--receipt", evening / "ana.jsonl")
    counts = [report[key] for key in ("matches", "deals", "deals_in_play", "receipts")]
    assert counts == [4, 9, 1, 12]
    assert report["abandoned"] == [{"match": ABANDONED, "round": 1, "by": "Ana"}]
    assert (evening / "t.db").read_bytes() == before


def test_a_date_audits_that_daily_and_lists_who_played(evening):
    report = audit(evening / "t.db", "--date", "2026-01-01")
    assert [(a["name"], a["game"], a["practice"]) for a in report["played"]] == [
        ("Ana", "president", False)
    ]
    assert (report["matches"], audit(evening / "t.db", "--date", "2026-01-02")["matches"]) == (1, 0)


def flipped(value):
    if isinstance(value, int):
        return value ^ 1 << 12
    raw = bytearray(value.encode() if isinstance(value, str) else value) or bytearray(b"1")
    raw[len(raw) // 2] ^= 0x80 if isinstance(value, str) and len(raw) > 20 else 1
    return bytes(raw)


taken_back_unaskedS = ["stream", "version", "name", "schema", "at", "cause", "data", "salt", "hash"]


@pytest.mark.parametrize("stream", [0, SPADES, RUNNING])
@pytest.mark.parametrize("column", taken_back_unaskedS)
def test_a_changed_byte_in_any_column_is_caught(forger, column, stream):
    where = f"WHERE stream = {stream} AND version = 6"
    (value,) = forger.sql(f"SELECT {column} FROM events {where}").fetchone()
    kind = {int: "INTEGER", str: "TEXT", bytes: "BLOB"}[type(value)]
    forger.sql(f"UPDATE events SET {column} = CAST(? AS {kind}) {where}", [flipped(value)])
    assert forger.fault()[:2] == (stream or None, 6)


EDITS = {
    "removed": ["DELETE FROM events WHERE stream = 1 AND version = 20"],
    "removed, and the gap closed": [
        "DELETE FROM events WHERE stream = 1 AND version = 20",
        "UPDATE events SET version = version - 1 WHERE stream = 1 AND version > 20",
    ],
    "reordered": [
        "UPDATE events SET version = -version WHERE stream = 1 AND version IN (20, 21)",
        "UPDATE events SET version = 41 + version WHERE version < 0",
    ],
    "inserted": [
        "UPDATE events SET version = -version - 1 WHERE stream = 1 AND version >= 20",
        "UPDATE events SET version = -version WHERE version < 0",
        "INSERT INTO events SELECT 1, 20, name, schema, at, cause, data, salt, hash FROM events "
        "WHERE stream = 1 AND version = 19",
    ],
}


@pytest.mark.parametrize("edit", EDITS)
def test_a_removed_reordered_or_inserted_event_is_caught(forger, edit):
    for sql in EDITS[edit]:
        forger.sql(sql)
    assert forger.fault()[:2] == (SPADES, 20)


def test_a_deleted_match_is_caught(forger):
    for table in ("events", "signatures"):
        forger.sql(f"DELETE FROM {table} WHERE stream = {ABANDONED}")
    assert forger.fault()[:2] == (ABANDONED, 1)


def test_a_wrong_signature_is_caught(forger):
    forger.sql("UPDATE signatures SET signature = zeroblob(64) WHERE stream = 1")
    assert "signature" in forger.fault()[2]


def test_a_cut_off_tail_is_caught_by_a_receipt(forger, evening):
    for table in ("events", "signatures"):
        forger.sql(f"DELETE FROM {table} WHERE stream = {RUNNING} AND version > 6")
    forger.rebuild()
    assert audit(forger.path)["ok"]
    match, _, reason = forger.fault("--receipt", evening / "ana.jsonl")
    assert match == RUNNING and "no longer has it" in reason


def test_a_wholly_rewritten_chain_is_caught_by_a_receipt(forger, evening):
    forger.sql("UPDATE events SET data = replace(data, '\"Bo\"', '\"Mallory\"')")
    forger.reseal()
    forger.rebuild()
    assert audit(forger.path)["ok"]
    match, _, reason = forger.fault("--receipt", evening / "ana.jsonl")
    assert match == SPADES and "rewritten" in reason


@pytest.mark.parametrize(
    ("stream", "name", "change", "words"),
    [
        (SPADES, "bid", lambda data: data | {"seat": 2}, "out of turn"),
        (
            SPADES,
            "taken",
            lambda data: {"seat": (data["seat"] + 1) % 4},
            "not the one that the rules",
        ),
        (
            DAILY,
            "scored",
            lambda data: data | {"points": [3, 3, 3, 3]},
            "not the one that the rules",
        ),
        (DAILY, "dealt", lambda data: data | {"hands": data["hands"][::-1]}, "cards of the Daily"),
        (DAILY, "match_opened", lambda data: data | {"day": "2025-12-01"}, "began on 2026-01-01"),
        (SPADES, "round_closed", lambda data: data | {"link": "00" * 32}, "host committed to"),
        (ABANDONED, "abandoned", lambda data: data | {"link": None}, "host committed to"),
        (SPADES, "shuffle_revealed", lambda data: {"values": data["values"][::-1]}, "committed to"),
    ],
)
def test_a_false_event_under_a_valid_chain_is_caught(forger, stream, name, change, words):
    version, data = forger.first(stream, name)
    forger.rewrite(stream, version, change(data))
    forger.reseal()
    match, event, reason = forger.fault()
    assert (match, event) == (stream, version) and words in reason


async def test_a_stacked_deck_is_caught_by_the_guest_and_by_the_audit(tmp_path, monkeypatch):
    async with hosting(tmp_path / "t.db") as club:
        with monkeypatch.context() as patch:
            patch.setattr(Match, "hands_for", lambda *_: deal(b"stacked", 1, 4))
            (ana,) = await club.played("Ana")
        assert "not the ones that its seed gives" in (await ana.all_verdicts())[0]
    report = audit(tmp_path / "t.db")
    assert (report["match"], report["event"]) == (1, 4) and "its seed gives" in report["reason"]


def test_an_altered_receipt_is_the_files_fault(evening, tmp_path):
    lines = (evening / "ana.jsonl").read_text().splitlines()
    lines[1] = lines[1].replace('"match":1', '"match":2')
    (tmp_path / "bad.jsonl").write_bytes("\r\n".join(lines).encode("utf-16"))
    result = invoke("audit", "--db", evening / "t.db", "--receipt", tmp_path / "bad.jsonl")
    assert result.exit_code == 1 and "line 2" in result.stderr and "altered" in result.stderr


async def test_a_second_counted_attempt_at_a_daily_is_caught(tmp_path, monkeypatch):
    monkeypatch.setattr(Daily, "is_practice_for", lambda *_: False)
    async with hosting(tmp_path / "t.db") as club:
        (ana,) = await club.seated("Ana", mode="daily")
        await ana.request(ask.Abandon())
        await club.seated(ana, mode="daily")
    assert "so does match 1" in audit(tmp_path / "t.db")["reason"]


def test_a_log_from_before_an_option_existed_still_passes(forger):
    version, data = forger.first(DAILY, "match_opened")
    del data["options"]["president_leads"]
    forger.rewrite(DAILY, version, data)
    forger.reseal()
    forger.rebuild()
    assert audit(forger.path)["ok"]


def test_worker_processes_give_the_same_report_and_the_same_fault(forger, monkeypatch):
    def both_ways():
        with monkeypatch.context() as patch:
            patch.setattr("tools.commands.audit._MATCHES_WORTH_A_WORKER", 2)
            patch.setattr("tools.audit.jobs.BATCH", 2)
            patch.setattr("tools.commands.audit.cores", lambda: 2)
            patch.setattr("tools.audit.log.LogAudit._here", counting_here)
            spread = audit(forger.path)
        return spread, audit(forger.path)

    here, done_here = LogAudit._here, []

    def counting_here(self, jobs):
        return here(self, (done_here.append(job.stream) or job for job in jobs))

    spread, single = both_ways()
    assert spread == single and single["ok"] and done_here == [RUNNING]
    forger.sql(f"DELETE FROM events WHERE stream = {DAILY} AND version = 20")
    spread, single = both_ways()
    assert spread == single and (single["match"], single["event"]) == (DAILY, 20)


FIRST_TABLE = Kind.TABLE.stream(1)


def test_a_changed_event_of_a_table_is_caught_and_the_table_is_named(forger):
    version, _ = forger.first(FIRST_TABLE, "player_arrived")
    forger.rewrite(FIRST_TABLE, version, {"player": "mallory"})
    report = audit(forger.path)
    assert (report["match"], report["table"], report["event"]) == (None, 1, version)
    assert report["reason"].startswith(f"Table 1, event {version}: ")


def test_a_table_that_claims_anothers_match_is_caught(forger):
    forger.rewrite(FIRST_TABLE, forger.first(FIRST_TABLE, "table_started")[0], {"match": DAILY})
    forger.reseal()
    assert "match 2 is not the one that this table set up" in forger.fault()[2]


def test_a_tables_events_out_of_order_are_caught(forger):
    forger.sql("UPDATE events SET name = 'table_closed' WHERE name = 'table_match_ended'")
    forger.reseal()
    assert "'table_closed' cannot come at that stage" in forger.fault()[2]


def test_a_deleted_table_is_caught(forger):
    forger.sql("DELETE FROM events WHERE stream = ?", [FIRST_TABLE])
    assert forger.fault() == (
        1,
        1,
        "Match 1, event 1: no table's stream says that it started this match.",
    )


@pytest.mark.parametrize(
    ("sql", "table", "words"),
    [
        (
            "UPDATE results SET total = 99 WHERE match = 2",
            "results",
            "Ana in match 2 has a 'total'",
        ),
        (
            "UPDATE results SET won = NOT won WHERE match = 1",
            "results",
            "in match 1 has a 'won'",
        ),
        ("UPDATE results SET practice = 1 WHERE match = 4", "results", "has a 'practice'"),
        ("DELETE FROM results WHERE match = 3", "results", "Ana in match 3 is missing"),
        ("UPDATE results SET match = 9 WHERE match = 3", "results", "in match 3 is missing"),
        ("UPDATE matches SET status = 'abandoned' WHERE id = 1", "matches", "1 has a 'status'"),
        ("UPDATE matches SET bots = NULL", "matches", "match 2 has a 'bots'"),
        (
            "INSERT INTO matches SELECT 9, 9, game, mode, options, NULL, variant, bot_level, day, "
            "bots, 0, status, closed, rounds, 0 FROM matches LIMIT 1",
            "matches",
            "match 9 stands for nothing",
        ),
        ("UPDATE players SET name = 'Eve' WHERE name = 'Bo'", "players", "Bo has a 'name'"),
        (
            "INSERT INTO resets SELECT id, 'spades', 99 FROM players WHERE name = 'Bo'",
            "resets",
            "Bo",
        ),
        ("UPDATE results SET score = 7 WHERE match = 1", "results", "in match 1 has a 'score'"),
        ("UPDATE results SET counts_for = NULL", "results", "in match 1 has a 'counts_for'"),
        ("DELETE FROM sat", "sat", "match 1 is missing"),
        ("INSERT INTO sat VALUES (9, 'eve')", "sat", "match 9 stands"),
        ("UPDATE seasons SET name = 'Summer'", "seasons", "the season 'Winter' has a 'name'"),
        ("INSERT INTO seasons VALUES (3, 'Spring')", "seasons", "at event 3 stands for nothing"),
        ("UPDATE tables SET closed = NOT closed WHERE id = 4", "tables", "table 4"),
    ],
)
def test_an_edited_figure_is_named_and_a_rebuild_mends_it(forger, sql, table, words):
    forger.sql(sql)
    reason = forger.fault()[2]
    assert f"'{table}'" in reason and words in reason and "cardtable rebuild" in reason
    forger.rebuild()
    assert audit(forger.path)["ok"]


def test_a_row_that_is_moved_onto_a_dailys_board_fails_that_dates_audit(forger):
    forger.sql("UPDATE matches SET mode = 'daily', day = '2026-01-01' WHERE id = 1")
    assert forger.fault("--date", "2026-01-01")[0] == SPADES


def test_one_match_is_audited_by_itself_with_its_own_receipts(forger, evening):
    forger.sql(f"DELETE FROM events WHERE stream = {DAILY} AND version = 20")
    report = audit(forger.path, SPADES, "--receipt", evening / "ana.jsonl")
    assert (report["matches"], report["deals"], report["receipts"]) == (1, 2, 3)
    assert "The host, Ana and Bo sealed a secret number" in "".join(report["checked"])
    assert forger.fault(DAILY)[:2] == (DAILY, 20)
    assert "no match 5" in invoke("audit", "--db", forger.path, 5).stderr


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        (
            """UPDATE events SET data = '{"player":"eve"}' WHERE name = 'question_consented'""",
            "each yes that it names",
        ),
        (
            "UPDATE events SET data = replace(data, 'undo', 'end') WHERE name = 'question_asked'",
            "does not have the question",
        ),
        (
            "UPDATE events SET name = 'question_dropped', data = json_set(data, '$.moves', 1) "
            "WHERE name = 'question_consented'",
            "no question was open",
        ),
        (
            "UPDATE events SET data = json_set(data, '$.config.take_backs', json('false')) "
            "WHERE name IN ('table_opened', 'table_configured')",
            "not the one that this table set up",
        ),
        (
            "UPDATE matches SET taken_back_unasked = NOT taken_back_unasked",
            "'taken_back_unasked' that the log does not give",
        ),
    ],
    ids=["no yes", "another question", "a no", "turned off", "a figure"],
)
def test_a_take_back_is_held_to_its_tables_question_and_its_figures(tmp_path, sql, words):
    forger = Forger(shutil.copy(FIXTURES / "take-back.db", tmp_path))
    with closing(forger.db):
        forger.rebuild()
        forger.sql(sql)
        forger.reseal()
        assert words in forger.fault()[2]
