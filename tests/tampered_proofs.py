"""Sound proofs, and one set of tampered ones that the Python and the page's verifier both refuse.

The fixtures' host was made for them alone, and its signing key is beside them. So a forgery here
can be signed afresh, as a cheating host would.
"""

import json
from copy import deepcopy
from datetime import date
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from client.protocol.chain import head_claim
from engine.deal import daily_seed, deal
from engine.fairness import hashed
from engine.log.rows import GENESIS, event_hash
from tests.playing import FIXTURES

FOLDER = FIXTURES / "proofs"
SOUND = {path.stem: json.loads(path.read_bytes()) for path in sorted(FOLDER.glob("*.json"))}
HOST_KEY = Ed25519PrivateKey.from_private_bytes(bytes.fromhex((FOLDER / "host.key").read_text()))
SIGNED = ("shuffle_revealed", "round_closed", "abandoned")


class Tampered(NamedTuple):
    name: str
    proof: dict
    needs_rules: bool
    """Only a verifier that knows the game's rules can catch it."""


def signed_afresh(proof, key=HOST_KEY):
    head, proof["signatures"] = GENESIS, []
    for version, event in enumerate(proof["events"], 1):
        data = json.dumps(event["data"], ensure_ascii=False, separators=(",", ":"))
        fields = (event["name"], event["schema"], event["at"], event["cause"], data)
        head = event_hash(head, bytes.fromhex(event["salt"]), proof["match"], version, *fields)
        if event["name"] in SIGNED or (version == 1 and event["data"].get("bots") is not None):
            signature = key.sign(head_claim(proof["match"], version, head)).hex()
            proof["signatures"].append({"version": version, "signature": signature})
    proof["host"] = key.public_key().public_bytes_raw().hex()


def first(proof, name):
    return next(event for event in proof["events"] if event["name"] == name)


def data(proof, name):
    return first(proof, name)["data"]


def flipped(text):
    return ("1" if text[0] == "0" else "0") + text[1:]


def flip(holder, key):
    holder[key] = flipped(holder[key])


def cut_after_round_one(proof):
    del proof["events"][proof["events"].index(first(proof, "round_closed")) + 1 :]


def plant_a_value(proof):
    data(proof, "shuffle_committed")["commitments"][3] = hashed("ab" * 32)


def reveal_first(proof):
    events = proof["events"]
    events[1], events[2] = events[2], events[1]


def play_anothers_card(proof):
    played = data(proof, "played")
    played["cards"] = data(proof, "dealt")["hands"][played["seat"] - 1][:1]


def play_a_card_as_its_own_twin(proof):
    played = data(proof, "played")
    hand = data(proof, "dealt")["hands"][played["seat"]]
    played["cards"] = [min(hand, key=hand.count)] * 2


def bring_on_an_easier_bot(proof):
    change = {"seat": 1, "occupant": {"player": None, "name": "Birch", "level": "casual"}}
    proof["events"].insert(2, proof["events"][1] | {"name": "seat_changed", "data": change})


def move_the_daily(day, *, began_then, practice=False):
    """The abandoned Daily has one deal and no move, so another date's cards fit into it."""

    def move(proof):
        opened = data(proof, "match_opened")
        opened["day"] = day.isoformat()
        opened["practising"] = [opened["seats"][0]["player"]] if practice else []
        data(proof, "dealt")["hands"] = deal(daily_seed(opened["game"], day, 1), 1, 4)
        for event in proof["events"] if began_then else ():
            event["at"] = (day - date(1970, 1, 1)).days * 86_400_000 + 1000

    return move


EDITED = {
    "a card": ("spades", lambda p: data(p, "dealt")["hands"][0].reverse()),
    "a name": ("spades", lambda p: data(p, "match_opened")["seats"][0].update(name="Eve")),
    "a time": ("spades", lambda p: p["events"][-1].update(at=1)),
    "a salt": ("spades", lambda p: flip(p["events"][9], "salt")),
    "a cause": ("spades", lambda p: p["events"][9].update(cause="x")),
    "the match's number": ("spades", lambda p: p.update(match=p["match"] + 1)),
    "the host's key": ("spades", lambda p: flip(p, "host")),
    "the format": ("spades", lambda p: p.update(format="cardtable-proof/2")),
    "a signature": ("spades", lambda p: flip(p["signatures"][0], "signature")),
    "a signature left out": ("spades", lambda p: p["signatures"].pop(1)),
    "a signature twice": ("spades", lambda p: p["signatures"].append(p["signatures"][-1])),
    "an event left out": ("spades", lambda p: p["events"].pop(20)),
    "an event added at the end": ("spades", lambda p: p["events"].append(p["events"][-1])),
    "an added key": ("spades", lambda p: p.update(note="fine")),
    "an added key in an event": ("spades", lambda p: p["events"][3].update(note="fine")),
    "a version of the bots": ("spades-daily", lambda p: data(p, "match_opened").update(bots=1)),
    "a receipt": ("with-receipts", lambda p: flip(p["receipts"][0], "head")),
}
"""Changed after the host signed it."""

FORGED = {
    "hands exchanged": ("spades", lambda p: data(p, "dealt")["hands"].reverse()),
    "another link": ("spades", lambda p: flip(data(p, "round_closed"), "link")),
    "another commitment": ("spades", lambda p: flip(data(p, "match_opened"), "commitment")),
    "another value": ("spades", lambda p: flip(data(p, "shuffle_revealed")["values"], 0)),
    "a commitment in a bot's seat": ("spades", plant_a_value),
    "values before commitments": ("spades", reveal_first),
    "another seat's card played": ("spades", play_anothers_card),
    "a twin that was not held": ("president-variants", play_a_card_as_its_own_twin),
    "another pack than the options give": (
        "spades-variants",
        lambda p: data(p, "match_opened")["options"].update(trumps="jokers"),
    ),
    "another seat's card passed": (
        "spades-variants",
        lambda p: data(p, "gave").update(seat=data(p, "gave")["seat"] ^ 1),
    ),
    "the last round cut off": ("spades", cut_after_round_one),
    "an abandoned deal's link withheld": (
        "abandoned",
        lambda p: data(p, "abandoned").update(link=None),
    ),
    "a rewrite after the receipts": (
        "with-receipts",
        lambda p: data(p, "match_opened")["seats"][0].update(name="Eve"),
    ),
    "a Daily's hands exchanged": ("president-daily", lambda p: data(p, "dealt")["hands"].reverse()),
    "a round dealt twice": ("spades", lambda p: p["events"].insert(4, first(p, "dealt"))),
    "abandoned twice": ("abandoned", lambda p: p["events"].append(first(p, "abandoned"))),
    "a Spades Daily's score": (
        "spades-daily",
        lambda p: data(p, "scored")["sides"][0].update(points=500),
    ),
    "a President Daily's score": (
        "president-daily",
        lambda p: data(p, "scored")["points"].reverse(),
    ),
    "a Daily with easier bots": (
        "spades-daily",
        lambda p: data(p, "match_opened")["seats"][1].update(level="casual"),
    ),
    "a Daily with other options": (
        "abandoned-daily",
        lambda p: data(p, "match_opened")["options"].update(min_contract=4),
    ),
    "a Daily from a better seat": (
        "abandoned-daily",
        lambda p: data(p, "match_opened")["seats"].reverse(),
    ),
    "a Daily's bot replaced": ("abandoned-daily", bring_on_an_easier_bot),
    "a Daily of 2090": ("abandoned-daily", move_the_daily(date(2090, 1, 1), began_then=True)),
    "a Daily of 2090 as practice": (
        "abandoned-daily",
        move_the_daily(date(2090, 1, 1), began_then=True, practice=True),
    ),
    "an old Daily that counts": (
        "abandoned-daily",
        move_the_daily(date(2025, 6, 1), began_then=False),
    ),
    "a Daily ahead of its time": (
        "abandoned-daily",
        move_the_daily(date(2026, 3, 1), began_then=False, practice=True),
    ),
}
"""Changed by the host, which then signed it afresh."""

AGAINST_THE_RULES = {
    "a bid out of turn": ("spades", lambda p: data(p, "bid").update(seat=2)),
    "a trick to the wrong seat": (
        "spades",
        lambda p: data(p, "taken").update(seat=data(p, "taken")["seat"] ^ 1),
    ),
    "a better score": ("spades", lambda p: data(p, "scored")["sides"][0].update(points=500)),
    "other winners": ("spades", lambda p: data(p, "match_won").update(winners=[0, 1])),
}


def tampered():
    for cases in (EDITED, FORGED, AGAINST_THE_RULES):
        for name, (original, change) in cases.items():
            change(proof := deepcopy(SOUND[original]))
            if cases is not EDITED:
                signed_afresh(proof)
            yield Tampered(name, proof, cases is AGAINST_THE_RULES)


TAMPERED = list(tampered())
