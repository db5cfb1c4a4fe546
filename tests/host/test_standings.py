"""The standings as guests get them from a host."""

import asyncio

from client.protocol import requests as ask
from host.log.projections import rebuild
from tests.club import DAY
from tests.night_club import at_stage, by_table, gathered, play, start
from tests.virtual_club import virtual


async def figures(guest, game="spades", span="all", season=None):
    standings = await guest.request(ask.GetStandings(game, span, season))
    return {row.pop("name"): row for row in standings["rows"]}


async def counts(guest, **asked):
    return {name: row["matches"] for name, row in (await figures(guest, **asked)).items()}


@virtual()
async def test_only_finished_matches_between_people_count_each_for_whoever_played(club):
    ana, bo, cy = await club.seated("Ana", "Bo", "Cy", game="president", seats=5)
    await cy.request(ask.StandIn(2))
    await asyncio.gather(ana.play_until(), bo.play_until())
    totals, winners = ana.view["totals"], ana.view["winners"]
    await club.played(ana)
    await club.played(ana, bo, game="president", mode="daily")
    await club.seated(ana, bo)
    await club.end_match(ana, bo)

    rows = await figures(cy, game=None)
    assert {name: (r["matches"], r["wins"], r["mean_score"]) for name, r in rows.items()} == {
        "Ana": (1, 0 in winners, 25 * totals[0]),
        "Bo": (1, 1 in winners, 25 * totals[1]),
    } | ({"Cy": (1, 0, 25 * totals[2])} if totals[2] < 2 else {})
    assert all(row["provisional"] for row in rows.values())
    assert await figures(cy, "spades") == {}


@virtual()
async def test_tonight_and_each_season_have_their_own_matches_even_after_a_rebuild(club):
    owner = await club.guest(link=club.owner_link)
    ana, bo = await club.played("Ana", "Bo")
    assert await counts(ana, span="season") == {"Ana": 1, "Bo": 1}
    assert await ana.refusal(ask.BeginSeason("Mine")) == "not_owner"
    await owner.request(ask.BeginSeason(" Winter "))
    assert await owner.refusal(ask.BeginSeason("winter")) == "season_taken"
    assert await owner.refusal(ask.BeginSeason(" ")) == "name_blank"
    await club.played(ana, "Cy")
    club.calendar.time += DAY
    await owner.request(ask.BeginSeason("Spring"))
    await club.played(ana, bo)

    assert await counts(ana) == {"Ana": 3, "Bo": 2, "Cy": 1}
    assert await counts(ana, span="tonight") == {"Ana": 1, "Bo": 1}
    assert await counts(ana, span="season") == {"Ana": 1, "Bo": 1}
    assert await counts(ana, span="season", season=1) == {"Ana": 1, "Cy": 1}
    assert await ana.refusal(ask.GetStandings("spades", "season", 3)) == "no_season"
    before = await ana.request(ask.GetStandings("spades", "season", 1))
    assert [season["name"] for season in before["seasons"]] == [None, "Winter", "Spring"]
    rebuild(club.db)
    await club.restart()
    assert await (await club.guest()).request(ask.GetStandings("spades", "season", 1)) == before


@virtual()
async def test_a_reset_hides_ones_own_figures_and_changes_nobody_elses(club):
    ana, bo, _ = await club.played("Ana", "Bo", "Cy")
    before, page = await figures(bo), await bo.request(ask.GetProfile("spades"))
    await ana.request(ask.ResetRecord("spades"))

    def unplaced(row):
        return row | {"place": None}

    after = await figures(bo)
    assert {name: unplaced(row) for name, row in after.items()} == {
        name: unplaced(before[name]) for name in ("Bo", "Cy")
    }
    assert (await bo.request(ask.GetProfile("spades")))["rival"] == page["rival"]
    hidden = await bo.request(ask.GetProfile("spades", ana.player))
    assert not any(hidden[part] for part in ("placing", "ratings", "partner", "rival"))
    await club.played(ana, bo)
    assert await counts(bo) == {"Ana": 1, "Bo": 2, "Cy": 1}


@virtual()
async def test_merged_players_count_as_one_person(club):
    owner = await club.guest(link=club.owner_link)
    ana, again, bo = await club.played("Ana", "Ana again", "Bo")
    await club.played(ana, again)
    await club.played(again, bo)
    assert await counts(bo) == {"Ana": 2, "Ana again": 3, "Bo": 2}
    old = again.player
    await owner.request(ask.Merge(old, ana.player))
    assert await counts(bo) == {"Ana": 2, "Bo": 2}
    page = await bo.request(ask.GetProfile("spades", old))
    assert (page["name"], len(page["ratings"]), page["rival"]["name"]) == ("Ana", 2, "Bo")
    assert await bo.refusal(ask.GetProfile("spades", "nobody")) == "no_player"


@virtual()
async def test_a_duplicate_match_shows_nowhere_until_every_table_has_played_its_deals(club):
    guests = await gathered(club, 8, duplicate=True, sittings=1)
    await start(guests)
    quick, slow = by_table(guests)
    await play(quick)
    assert quick[0].table["stage"] == "over"
    assert await figures(slow[0]) == await figures(slow[0], span="tonight") == {}
    assert not (await slow[0].request(ask.GetProfile("spades", quick[0].player)))["ratings"]
    await play(slow)
    await slow[0].sees(at_stage("finished"))
    assert list((await counts(slow[0])).values()) == [1] * 8


@virtual()
async def test_a_night_is_won_once_it_is_over_and_a_reset_forgets_it(club):
    guests = await gathered(club, 4, sittings=2)

    async def nights_won():
        rows = (await guests[0].request(ask.GetStandings("spades", "all")))["rows"]
        return {row["name"]: row["nights_won"] for row in rows if row["nights_won"]}

    await start(guests)
    await play(guests)
    assert await nights_won() == {}
    await start(guests)
    await play(guests)
    night = await guests[0].sees(at_stage("finished"))
    assert await nights_won() == dict.fromkeys(night["winners"], 1) != {}
    winner = next(one for one in guests if one.player == night["standings"][0]["player"])
    assert (await winner.request(ask.GetProfile("spades")))["placing"]["nights_won"] == 1
    await winner.request(ask.ResetRecord("spades"))
    assert await nights_won() == dict.fromkeys(night["winners"][1:], 1)
