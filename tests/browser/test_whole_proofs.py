"""The page's verifier of a whole proof, run under Deno."""

import json
import re
import subprocess
from copy import deepcopy
from datetime import date
from pathlib import Path
from random import Random

import pytest
from deno import find_deno_bin

from engine.cards import RANKS
from engine.deal import daily_seed, deal
from engine.log.codec import encode
from engine.match.events import RoundClosed
from engine.registry import GAMES
from engine.words import Fact, worded
from tests.fairness_cases import BOARDS, CALM, MATCHES, RED, WARNING
from tests.playing import any_options
from tests.tampered_proofs import SOUND, TAMPERED, signed_afresh
from tools import catalogue
from tools.build_page import WEB


def on_the_page(kind, cases):
    script = Path(__file__).with_name("verify_proofs.ts")
    options = [f"--config={WEB / 'deno.json'}", "--location=http://table.test/"]
    given = json.dumps(list(cases.values())).encode()
    command = [find_deno_bin(), "run", *options, script, kind]
    done = subprocess.run(command, input=given, check=True, stdout=subprocess.PIPE)
    return dict(zip(cases, json.loads(done.stdout), strict=True))


def as_fact(value):
    if not isinstance(value, dict):
        return value
    return Fact(value["code"], {name: as_fact(param) for name, param in value["params"].items()})


def faults_in(proofs):
    """By name, each proof's first fault or None."""
    return on_the_page("proofs", proofs)


@pytest.mark.parametrize(("kind", "cases"), [("matches", MATCHES), ("boards", BOARDS)])
def test_the_page_says_of_each_case_what_the_python_verifier_must(kind, cases):
    cases = {name: case for name, case in cases.items() if not case.get("needs_rules")}
    for name, findings in on_the_page(kind, cases).items():
        states = {finding["state"] for finding in findings}
        says = RED if "failed" in states else WARNING if "warned" in states else CALM
        facts = [as_fact(one[key]) for one in findings for key in ("title", "detail") if key in one]
        text = " ".join(map(worded, facts))
        assert says == cases[name]["says"] and cases[name]["words"] in text, (name, text)
        if cases[name]["words"] == "clock" or "abandoned" in name:
            assert not {"fair-yes", "fair-yes-so-far"} & {fact.code for fact in facts}, name


def test_some_check_gives_each_fault_in_the_catalogue():
    """The page puts a fault's id together, so the catalogue's own test takes them all as used."""
    code = "".join(path.read_text() for path in (WEB / "features/fairness").rglob("*.ts"))
    given = set(re.findall(r'(?:insist|faultOf)\([^;]*?"(\w+)",?\s*\);', code))
    faults = {id_.removeprefix("fault-") for id_ in catalogue.read() if id_.startswith("fault-")}
    assert faults - given == set()


def test_every_sound_proof_is_accepted():
    assert faults_in(SOUND) == dict.fromkeys(SOUND)


def test_every_tampered_proof_that_needs_no_rules_is_refused():
    faults = faults_in({case.name: case.proof for case in TAMPERED if not case.needs_rules})
    assert faults and [name for name, fault in faults.items() if not fault] == []


def replayed(proof, seed):
    """The same Daily played at random, with bids that lead to nils, bags and their penalty."""
    proof, dice = deepcopy(proof), Random(seed)
    opening = proof["events"][0]
    game, day = GAMES[opening["data"]["game"]], date.fromisoformat(opening["data"]["day"])
    state, log = game.start(game.read_options(opening["data"]["options"])), []
    while state.phase != "finished":
        if state.in_round:
            seat = game.turn(state)[0]
            legal = game.view(state, seat).legal
            move = dice.choice(["nil", "bid 1", "bid 1", "bid 4"] if "nil" in legal else legal)
            if game.name == "spades" and state.bids[seat] == 0:  # So that some nils are made.
                move = min(legal, key=lambda play: RANKS.find(play[-2]))
            events = game.decide(state, seat, move)
        else:
            number = state.round + 1
            events = game.deal(state, deal(daily_seed(game.name, day, number), number, 4))
        state = game.after(state, events)
        log += events if state.in_round else [*events, RoundClosed(state.round, None)]
    proof["events"][1:] = [opening | {"name": e.name, "data": json.loads(encode(e))} for e in log]
    signed_afresh(proof)
    return proof


def test_a_dailys_scores_are_counted_as_the_engine_counts_them():
    proofs = {
        f"{game} {seed}": replayed(SOUND[f"{game}-daily"], seed)
        for game in GAMES
        for seed in range(12)
    }
    scores = [e["data"] for p in proofs.values() for e in p["events"] if e["name"] == "scored"]
    sides = [side for score in scores for side in score.get("sides", ())]
    assert {nil["points"] for side in sides for nil in side["nils"]} == {100, -100}
    assert any(side["penalty"] for side in sides) and any(s["contract_points"] < 0 for s in sides)
    assert faults_in(proofs) == dict.fromkeys(proofs)


def test_the_page_makes_every_pack_as_the_engine_does():
    tables = [
        (game, game.read_options(any_options(game, Random(seed))))
        for game in GAMES.values()
        for seed in range(60)
    ]
    asked = json.dumps([(game.name, game.written(options)) for game, options in tables])
    script = f"""import {{ packOf }} from "./features/fairness/deal.ts";
        console.log(JSON.stringify({asked}.map(([game, options]) => packOf(game, options))));"""
    done = subprocess.run(
        [find_deno_bin(), "eval", script], cwd=WEB, check=True, stdout=subprocess.PIPE
    )
    packs = [game.pack(options) for game, options in tables]
    assert list(map(tuple, json.loads(done.stdout))) == packs
    assert len(set(packs)) == 7
