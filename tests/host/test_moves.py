import asyncio
import sqlite3
from itertools import count

import pytest

from client.protocol import requests as ask
from client.protocol.replies import Refused
from engine.log.rows import Head
from engine.words import Fact, worded
from host.domain.table_events import Started
from host.domain.table_state import Table
from host.log.reading import load_table, replay_match, unstored
from host.log.recording import record
from host.log.rows import read_stream
from host.runtime.tables.runner import TableRunner
from tests.club import in_round


def move(guest, text, token="t1", **changes):
    play = guest.screen["play"]
    return ask.MakeMove(
        **{"token": token, "tag": play["tag"], "version": play["version"], "move": text} | changes
    )


@pytest.mark.parametrize(("game", "options"), [("president", {}), ("spades", {"blind_nil": True})])
async def test_every_prefix_of_the_log_replays_to_what_the_live_table_had(
    club, monkeypatch, game, options
):
    live, commit = {}, TableRunner._commit

    async def noting(runner, *arguments):
        stored = await commit(runner, *arguments)
        assert stored == load_table(club.db, 1)
        if match := stored.table.match:
            live[match.version] = match
        return stored

    monkeypatch.setattr(TableRunner, "_commit", noting)
    guests = await club.played("Ana", "Bo", game=game, rounds=2, **options)
    replayed = {row.version: match for row, _, match in replay_match(club.db, 1)}
    assert len(live) > 80 and all(replayed[version] == match for version, match in live.items())
    for guest in guests:
        assert await guest.all_verdicts() == ["Deal verified."] * 2


async def test_a_refused_move_gives_its_reason_and_changes_nothing(club):
    ana, bo = await club.seated("Ana", "Bo")
    events, screen = club.db["events"].count, ana.screen
    for guest, request, words in [
        (bo, move(bo, "bid 3"), "You cannot move out of turn."),
        (ana, move(ana, "bid 14"), "You must bid nil, or from 1 to 13 tricks."),
        (ana, move(ana, "bid 3", version=1), "The table has moved on since you chose that."),
        (ana, move(ana, "bid 3", version=99), "The table has moved on since you chose that."),
        (ana, move(ana, "bid 3", tag="another"), "The table has moved on since you chose that."),
    ]:
        with pytest.raises(Refused) as caught:
            await guest.request(request)
        assert caught.value.text == words
    assert (club.db["events"].count, ana.screen) == (events, screen)


async def test_a_resent_move_acts_once_also_after_a_restart(club):
    ana, _ = await club.seated("Ana", "Bo")
    request = move(ana, "bid 3")
    ana.link.send(request)
    assert await ana.request(request) is None
    await club.restart()
    assert await ana.insist(request) is None
    assert ana.screen["play"]["done"] == "t1" and ana.view["bids"] == [3, None, None, None]


async def test_another_seats_move_does_not_void_a_look(club):
    ana, bo = await club.seated("Ana", "Bo", blind_nil=True)
    early = bo.screen["play"]
    await ana.move("blind nil")
    await bo.move("look", early)
    assert len(bo.view["hand"]) == 13


async def test_a_restarted_host_gives_everyone_their_seat_and_hand_back(club):
    ana, bo = await club.seated("Ana", "Bo", rounds=2)
    await ana.move("bid 3")
    await bo.my_turn()
    before, invite = [ana.screen["play"], bo.screen["play"]], club.invite
    await club.restart()
    assert club.invite == invite
    assert [await guest.sees(lambda screen: screen["play"]) for guest in (ana, bo)] == before
    await asyncio.gather(ana.play_until(), bo.play_until())
    assert await bo.all_verdicts() == ["Deal verified."] * 2


async def test_tables_share_a_commit_and_one_that_fails_spoils_no_other(club):
    await club.seated("Ana")
    log, table, numbers = club.services.log, club.tables.runners[1].table, count(2)
    opened = table.match.opened

    def open_match():
        elsewhere = unstored(Table(next(numbers), table.config))
        return record(log, elsewhere, [Started(), opened]).table.match.id

    def fail_halfway():
        log.append(Head(99), [opened])
        raise ValueError

    works = (open_match, fail_halfway, open_match)
    first, failure, second = await asyncio.gather(*map(log.write, works), return_exceptions=True)
    assert (first, type(failure), second) == (2, ValueError, 3)
    assert await asyncio.gather(log.write(open_match), log.write(open_match)) == [4, 5]
    assert [len(list(read_stream(club.db, stream))) for stream in (2, 3, 4, 5, 99)] == [1] * 4 + [0]
    assert sum(row.name == "match_started" for row in read_stream(club.db, 0)) == 5


async def test_no_write_is_acknowledged_from_inside_an_open_transaction(club):
    club.db.begin()
    with pytest.raises(RuntimeError, match="left open"):
        await club.services.log.write(lambda: None)
    club.db.rollback()


async def test_a_full_disk_pauses_play_until_there_is_room(club):
    (ana,) = await club.seated("Ana", game="president", rounds=5)
    await ana.my_turn()
    pages = club.db.execute("PRAGMA page_count").fetchone()[0]
    club.db.execute(f"PRAGMA max_page_count = {pages}").fetchall()
    playing = asyncio.create_task(ana.play_until())
    trouble = worded(Fact(**await ana.sees(lambda screen: screen["host"]["trouble"])))
    assert "disk is full" in trouble and "paused" in trouble
    playing.cancel()
    await asyncio.gather(playing, return_exceptions=True)
    await ana.request(ask.Ping())
    stored = club.db.execute("SELECT max(version) FROM events WHERE stream = 1").fetchone()[0]
    assert ana.screen["play"]["version"] == stored

    club.db.execute("PRAGMA max_page_count = 100000").fetchall()
    await ana.sees(lambda screen: not screen["host"]["trouble"])
    await ana.play_until()
    assert await ana.all_verdicts() == ["Deal verified."] * 5


async def test_a_damaged_match_is_set_aside_and_the_others_go_on(club, caplog):
    (ana,), (bo,) = await club.seated("Ana"), await club.seated("Bo")
    await club.stop()
    with sqlite3.connect(club.path) as db:
        db.execute("DROP TRIGGER events_refuse_update")
        db.execute("UPDATE events SET data = '{}' WHERE stream = 1 AND version = 4")
    db.close()
    await club.start()
    assert "Match 1, event 4" in caplog.text and "set aside" in caplog.text
    await bo.play_until()
    await ana.sees(lambda screen: screen["table"] is None)
    assert await ana.refusal(ask.GetReplay(1)) == "damaged"


async def test_a_hint_is_legal_has_a_reason_and_is_seen_by_the_others(club):
    ana, bo = await club.seated("Ana", "Bo")
    hints = [await ana.request(ask.Hint()) for _ in range(2)]
    assert all(hint["move"] in ana.view["legal"] and hint["why"] for hint in hints)
    assert await bo.sees(lambda screen: screen["table"]["seats"][0]["hints"]) == 1
    assert await bo.refusal(ask.Hint()) == "turn"
    assert await ana.refusal(ask.Coach()) == "no_hints"


async def test_bid_practice_values_the_hand_and_writes_nothing(club):
    ana = await club.guest("Ana")
    written = club.db.conn.total_changes
    await club.seated(ana, mode="practice")
    assert [worth["suit"] for worth in await ana.request(ask.Coach())].count("S") == 1
    await ana.request(ask.Hint())
    await ana.play_until(in_round(2))
    await ana.request(ask.Leave())
    await ana.sees(lambda screen: not screen["lobby"])
    assert club.db.conn.total_changes == written
