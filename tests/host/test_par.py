"""What bots make with a match's own cards. Sharps stand for Masters, except where it says."""

import pytest

from client.protocol import requests as ask
from engine.bots import roster
from engine.par import play_round
from engine.registry import GAMES
from engine.values import Dealt
from engine.words import Fact, worded
from host.history import par as history
from tests.playing import positions
from tests.virtual_club import virtual


async def par_of(guest, match):
    await guest.request(ask.GetPar(match))
    await guest.sees(lambda screen: len(screen["par"]["points"]) == len(screen["par"]["made"]))
    return guest.screen["par"]


def method(par):
    return " ".join(worded(Fact(**fact)) for fact in par["method"])


async def test_masters_play_the_cards_of_a_finished_match(club):
    (ana,) = await club.seated("Ana")
    assert await ana.refusal(ask.GetPar(1)) == "live"
    await ana.play_until()
    par = await par_of(ana, 1)
    assert (par["level"], par["made"]) == ("master", [ana.view["totals"]])
    assert "no Master" not in method(par) and len(par["points"][0]) == 2


async def test_with_no_master_sharps_play_and_a_long_match_is_cut_short(club, monkeypatch):
    monkeypatch.setattr(roster, "why_missing", lambda level: level == "master" and "No numba.")
    monkeypatch.setattr(history, "MOST_ROUNDS", 2)
    (ana,) = await club.played("Ana", game="president", rounds=3)
    par = await par_of(ana, 1)
    assert par["level"] == "sharp" and [sorted(r) for r in par["points"]] == [[0, 1, 2, 3]] * 2
    assert "no Master" in method(par) and "first 2 of the 3 rounds" in method(par)


@virtual()
async def test_a_dailys_par_is_worked_out_once_and_only_for_those_who_have_played_it(club):
    bots, asked = club.services.bots, []
    bots.choose_unhurried = lambda *question: asked.append(question) or bots.choose(*question)
    (ana,) = await club.played("Ana", mode="daily")
    bo = await club.guest("Bo")
    assert await bo.refusal(ask.GetPar(1)) == "spoiler" and bo.screen["par"] is None
    first, moves = await par_of(ana, 1), len(asked)

    await club.seated(bo, mode="daily")
    await bo.move("bid 13")
    await bo.play_until()
    second = await par_of(bo, 2)
    assert second["made"] != first["made"]
    assert (second["points"], len(asked)) == (first["points"], moves)

    await club.restart()
    await ana.insist(ask.Ping())
    assert (await par_of(ana, 1))["points"] == first["points"]


@pytest.mark.parametrize(
    ("name", "options"), [("spades", {"target": 100}), ("president", {"rounds": 4})]
)
async def test_par_plays_every_deal_from_a_level_score(name, options):
    game, views = GAMES[name], []

    async def sharp(view, seed):
        views.append(view)
        return roster.choose(view, "sharp", seed).move

    steps = positions(game, {"rounds": 4}, seed=1)
    deals = [events[0].hands for _, events in steps if isinstance(events[0], Dealt)]
    state = game.start(game.read_options(options))
    for hands in deals:
        state = await play_round(game, state, hands, sharp)
    assert len(game.round_verdicts(state)) == len(deals) >= 4
    assert not any(any(view.totals) for view in views)
    assert ("exchange" in {view.phase for view in views}) == (name == "president")
