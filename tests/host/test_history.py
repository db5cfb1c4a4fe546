import asyncio
import json

import pytest

from client.protocol import requests as ask
from client.protocol.patch import patched
from client.protocol.replies import Refused
from engine.words import Fact, worded
from host.runtime.bots.pool import BotPool
from tests.club import DAY, NEW_YEAR
from tests.commands import run
from tests.playing import FIXTURES

RECORD = (FIXTURES / "records.jsonl").read_text(encoding="utf-8").splitlines()[0]


async def upload(guest, data):
    for offset in range(0, len(data), 3000):
        await guest.request(ask.Upload(offset, len(data), data[offset : offset + 3000]))


def views_of(replay):
    view = None
    return [view := patched(view, step["patch"]) for step in replay["steps"]]


async def test_a_replay_shows_a_seat_exactly_what_it_saw(club):
    ana, seen = await club.guest("Ana"), []
    ana.listeners.append(
        lambda: ana.screen["play"] and ana.view not in seen[-1:] and seen.append(ana.view)
    )
    await club.played(ana, game="president", rounds=2)
    replay = await ana.request(ask.GetReplay(1, 2, 0))
    assert views_of(replay) == [view for view in seen if view["round"] == 2]
    assert replay["totals"][-1] == ana.view["totals"] and replay["finished"]
    assert await ana.refusal(ask.GetReplay(1, 2, 4)) == "no_seat"
    assert await ana.refusal(ask.GetReplay(2)) == "no_match"


async def test_a_seat_is_named_for_its_main_player_and_a_move_for_its_maker(club):
    (ana,), bo = await club.seated("Ana"), await club.guest("Bo")
    await ana.request(ask.StandIn(0))
    await ana.sees(lambda screen: screen["play"]["view"]["phase"] == "play")
    await ana.request(ask.TakeBack())
    await ana.my_turn()
    for request in (ask.Watch(ana.table["id"]), ask.AskSeat(2)):
        await bo.request(request)
    await ana.request(ask.AnswerSeat(bo.player, True))
    await asyncio.gather(ana.play_until(), bo.play_until())

    replay = await ana.request(ask.GetReplay(1))
    told = "\n".join(step["told"] for step in replay["steps"])
    for text in (told, run("replay", 1, "--db", club.path).stdout):
        for words in ("Ana's stand-in bids", "Ana plays", "Cedar (in Bo's seat) bids", "Bo plays"):
            assert words in text

    written = await ana.request(ask.GetRecord(1))
    names = ["Ana", "Birch", "Bo", "Dune"]
    assert json.loads(written)["players"] == ["Ana", "steady", "Bo", "steady"]
    assert json.loads(written)["names"] == [sitter["name"] for sitter in replay["players"]] == names
    await upload(ana, written.encode())
    opened = (await ana.request(ask.GetReplay(None)))["players"]
    assert [(s["name"], s["level"]) for s in opened[:2]] == [("Ana", None), ("Birch", "steady")]
    assert run("replay", "-", input=written).stdout.startswith(f"Spades: {', '.join(names)}\n")


async def test_matches_are_found_by_game_player_and_date(club):
    (ana,) = await club.played("Ana")
    club.calendar.time += DAY
    await club.played("Bo", game="president")
    for wanted, numbers in [
        ({}, [2, 1]),
        ({"game": "president"}, [2]),
        ({"player": ana.player}, [1]),
        ({"since": NEW_YEAR + 1}, [2]),
        ({"until": NEW_YEAR + 1}, [1]),
        ({"before": 2}, [1]),
    ]:
        assert [match["id"] for match in await ana.request(ask.ListMatches(**wanted))] == numbers


async def test_playing_on_starts_at_the_step_and_counts_in_no_record(club):
    (ana,) = await club.played("Ana", rounds=2)
    views = views_of(await ana.request(ask.GetReplay(1, 1, 3)))
    step = next(number for number, view in enumerate(views) if number > 20 and view["legal"])
    await ana.request(ask.Leave())
    await ana.sees(lambda screen: not screen["lobby"])
    written, records = club.db.conn.total_changes, await ana.records()
    await ana.request(ask.PlayOn(1, 1, step, 3))
    assert ana.view == views[step] and ana.table["practice"]
    (card,) = [c for c in (await club.guest()).screen["lobby"] if c["id"] == ana.table["id"]]
    assert card["practice"]
    await ana.play_until()
    assert ana.view["round"] == 2
    assert (club.db.conn.total_changes, await ana.records()) == (written, records)


async def test_a_record_from_elsewhere_opens_and_a_bad_one_names_its_move(club):
    ana = await club.guest("Ana")
    await upload(ana, json.dumps(json.loads(RECORD), indent=2).encode("utf-16"))
    assert (await ana.request(ask.GetReplay(None, 2)))["totals"][-1] == [3, 0, 3]
    with pytest.raises(Refused, match=r"\(Round 1, move 1\)\. .* cannot"):
        await upload(ana, ("\n\n" + RECORD.replace('"play', '"dance', 1)).encode())
    assert await ana.refusal(ask.Upload(0, 1_000_001, b"{")) == "limit"
    assert await ana.refusal(ask.Upload(3000, 6000, b"{")) == "no_upload"


async def test_a_review_lists_the_costliest_mistakes_of_a_bad_player(club):
    (ana,) = await club.seated("Ana")
    await ana.move("bid 13")
    await ana.play_until()
    await ana.request(ask.GetReview(1, 0))
    async with asyncio.timeout(200):
        review = await ana.until(
            lambda s: s["review"]["done"] == s["review"]["total"] and s["review"]
        )
    worst = review["findings"][0]
    assert (worst["round"], worst["step"], worst["move"]) == (1, 0, "bid 13")
    assert worst["why"] and all(found["cost"] > found["margin"] for found in review["findings"])


async def test_a_review_with_no_file_descriptor_to_spare_says_so(club, monkeypatch, caplog):
    resource, review = pytest.importorskip("resource"), BotPool.review

    async def with_none_to_spare(*arguments):
        limits = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (0, limits[1]))
        try:
            return await review(*arguments)
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, limits)

    monkeypatch.setattr(BotPool, "review", with_none_to_spare)
    (ana,) = await club.played("Ana")
    await ana.request(ask.GetReview(1, 0))
    failed = await ana.sees(lambda screen: screen["review"]["failed"])
    assert "too many files" in worded(Fact(**failed))
    assert "bug" not in caplog.text


async def test_records_add_up_reset_for_one_game_and_rebuild_the_same(club):
    ana, bo, cy = await club.played("Ana", "Bo", "Cy")
    won, score = 0 in ana.view["winners"] and 1 not in ana.view["winners"], ana.view["totals"][0]
    await club.played(ana, bo, game="president")
    place = ana.view["titles"][ana.view["places"][0]]
    president, spades = await ana.records()
    assert (president["tally"][place], sum(president["tally"].values())) == (1, 1)
    assert (spades["matches"], spades["wins"], spades["streak"]) == (1, won, won)
    assert (spades["best_score"], spades["level"], spades["options"]["rounds"]) == (
        score,
        "steady",
        1,
    )
    friends = [(f["name"], f["beside"], f["won_beside"], f["against"]) for f in spades["friends"]]
    assert friends == [("Bo", 0, 0, 1), ("Cy", 1, won, 0)]

    others = await bo.records()
    await ana.request(ask.ResetRecord("spades"))
    assert await ana.records() == [president]
    assert await bo.records() == others
    await club.played(ana, cy)
    await club.seated(bo)

    def projections():
        return {
            name: list(club.db[name].rows) for name in ("players", "resets", "matches", "results")
        }

    before = projections()
    club.db["results"].drop()
    await club.restart()
    assert projections() == before
    assert [record["matches"] for record in await ana.records()] == [1, 1]
