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
    is_newer = any(event["name"] in ("taken_back", "claimed") for event in proof["events"])
    proof["format"] = f"cardtable-proof/{1 + is_newer}"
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


def new_event(proof, name, cause="", **fields):
    return proof["events"][0] | {"name": name, "schema": 1, "cause": cause, "data": fields}


def player_in(proof, seat):
    return data(proof, "match_opened")["seats"][seat]["player"]


def allow_take_backs(proof, practice=False):
    practising = [player_in(proof, 0)] if practice else []
    data(proof, "match_opened").update(take_backs=True, practising=practising)


def taken_back(since, last, *yes, by=None, allowed=True, practice=False):
    """The events from version `since` to `last` are taken back, and then happen again.

    So the match is sound in every other way. `yes` has the seats that agreed.
    """

    def take_back(proof):
        if allowed:
            allow_take_backs(proof, practice)
        events, agreed = proof["events"], [player_in(proof, seat) for seat in yes]
        seat = events[since - 1]["data"]["seat"] if by is None else by
        back = new_event(proof, "taken_back", seat=seat, since=since, agreed=agreed)
        events[last:last] = [back, *deepcopy(events[since - 1 : last])]

    return take_back


def bidding(*steps, blind_nil=False):
    """In place of the abandoned match's one bid, which is event 5. Seats 0 and 1 are people's."""

    def bid(proof):
        allow_take_backs(proof)
        data(proof, "match_opened")["options"]["blind_nil"] = blind_nil
        proof["events"][4:5] = [step(proof) for step in steps]

    return bid


def bids(seat, tricks=3, blind=False, cause="x"):
    return lambda proof: new_event(proof, "bid", cause, seat=seat, tricks=tricks, blind=blind)


def looks(seat, cause="x"):
    return lambda proof: new_event(proof, "looked", cause, seat=seat)


def takes_back(seat, since, *yes):
    return lambda proof: new_event(
        proof, "taken_back", seat=seat, since=since, agreed=[player_in(proof, s) for s in yes]
    )


def hands_over(seat, player=None):
    occupant = {"player": player, "name": "Cy", "level": "steady"}
    return lambda proof: new_event(proof, "seat_changed", seat=seat, occupant=occupant)


def hint(seat):
    return lambda proof: new_event(proof, "hint_taken", seat=seat)


def in_turn(*changes):
    return lambda proof: [change(proof) for change in changes]


def undone_with_anothers_card(proof):
    taken_back(10, 12, 0)(proof)
    proof["events"][9]["data"]["cards"] = data(proof, "dealt")["hands"][0][-1:]


def back_into_round_one(proof, after):
    """Of the last move that a person made in it."""
    allow_take_backs(proof)
    events = proof["events"]
    since = max(n for n, e in enumerate(events[:76], 1) if e["name"] == "played" and e["cause"])
    seat = events[since - 1]["data"]["seat"]
    events.insert(after, takes_back(seat, since, 1 - seat)(proof))


def shared_with_another_table(proof):
    opened = data(proof, "match_opened")
    people = [seat["player"] or "x" for seat in opened["seats"]]
    opened["shared"] = {"tag": opened["tag"], "tables": 2, "people": people}


# The versions below are the fixtures' own. In "spades", seats 0 and 1 are people's: they bid in
# events 5 and 6, and play in 9 and 10. Its second deal is event 77.
FAIRLY_TAKEN_BACK = {
    "a bid, with a yes": ("spades", taken_back(5, 5, 1)),
    "a play, with the bots' plays and their trick": ("spades", taken_back(10, 13, 0)),
    "a pass, with the pile that it swept": ("president", taken_back(13, 14, 1)),
    "a play after a gift": ("spades-variants", taken_back(17, 21)),
    "one of two twins": ("president-variants", taken_back(16, 17)),
    "the same move twice": ("spades", in_turn(taken_back(5, 5, 1), taken_back(7, 7, 1))),
    "in a Daily that is practice": ("spades-daily", taken_back(7, 14, practice=True)),
    "a bid after a look": (
        "abandoned",
        bidding(looks(0), bids(0), takes_back(0, 6, 1), bids(0, 4), blind_nil=True),
    ),
    "past a hint, and a stand-in's bid": (
        "abandoned",
        bidding(bids(0), hint(1), bids(1, cause=""), takes_back(0, 5, 1)),
    ),
    "unasked once the other has left, as far as the round's start": (
        "abandoned",
        bidding(
            *(bids(0), hands_over(1), *(bids(seat, cause="") for seat in (1, 2, 3))),
            lambda p: new_event(p, "played", "x", seat=0, cards=data(p, "dealt")["hands"][0][:1]),
            *(takes_back(0, 10), takes_back(0, 5)),
        ),
    ),
}
"""Honest, however awkward."""

IN_A_DAILY, NOT_ALLOWED = "in a Daily that counts", "does not allow"
UNASKED, TOO_FAR = "a yes from all the other players", "could be taken back"
UNFAIRLY_TAKEN_BACK = {
    "in a Daily": ("spades-daily", taken_back(7, 14), IN_A_DAILY),
    "where they are turned off": ("spades", taken_back(5, 5, 1, allowed=False), NOT_ALLOWED),
    "in duplicate": (
        "spades",
        in_turn(taken_back(5, 5, 1), shared_with_another_table),
        NOT_ALLOWED,
    ),
    "without a yes": ("spades", taken_back(5, 5), UNASKED),
    "with one's own yes": ("spades", taken_back(5, 5, 0), UNASKED),
    "without a latecomer's yes": (
        "abandoned",
        bidding(bids(0), hands_over(2, "cy"), takes_back(0, 5, 1)),
        UNASKED,
    ),
    "past a gift": ("spades-variants", taken_back(5, 11), TOO_FAR),
    "of a gift": ("spades-variants", taken_back(16, 16), TOO_FAR),
    "past another person's move": ("spades", taken_back(5, 6, 1), TOO_FAR),
    "past one's own later move": ("spades-variants", taken_back(17, 23), TOO_FAR),
    "past a look": (
        "abandoned",
        bidding(looks(0), bids(0), looks(2, ""), takes_back(0, 6, 1), blind_nil=True),
        TOO_FAR,
    ),
    "of a blind nil": (
        "abandoned",
        bidding(bids(0, 0, blind=True), takes_back(0, 5, 1), blind_nil=True),
        TOO_FAR,
    ),
    "of a bot's move": ("spades", taken_back(7, 7, 0, 1), TOO_FAR),
    "of another's move": ("spades", taken_back(5, 5, 0, by=1), TOO_FAR),
    "of the move of whoever had the seat before": (
        "abandoned",
        bidding(bids(0), hands_over(0, "cy"), takes_back(0, 5, 1)),
        TOO_FAR,
    ),
    "of a move that no longer stands": (
        "abandoned",
        bidding(bids(0), takes_back(0, 5, 1), takes_back(0, 5, 1)),
        TOO_FAR,
    ),
    "of a second move, with others at the table": (
        "abandoned",
        bidding(
            *(bids(0), *(bids(seat, cause="") for seat in (1, 2, 3))),
            lambda p: new_event(p, "played", "x", seat=0, cards=data(p, "dealt")["hands"][0][:1]),
            *(takes_back(0, 9, 1), takes_back(0, 5, 1)),
        ),
        TOO_FAR,
    ),
    "after the round's end": ("spades", lambda p: back_into_round_one(p, 76), TOO_FAR),
    "into an earlier round": ("spades", lambda p: back_into_round_one(p, 77), TOO_FAR),
    "of a card that was not held": ("spades", undone_with_anothers_card, "hold"),
}
"""Each with words that both verifiers' faults have, so that it fails for its own reason."""

BOTH = "taken-back-and-claimed"
"""Its claim is event 136, by seat 1, who lost the trick before last."""


def claim_two_tricks_early(proof):
    events = proof["events"]
    events.insert(124, events.pop(135))
    for event in events[125:]:
        event["cause"] = "claim:"


def swap_the_claimers_cards(proof):
    one, other = (proof["events"][index]["data"] for index in (146, 151))
    one["cards"], other["cards"] = other["cards"], one["cards"]


FALSE_CLAIMS = {
    "that lost a trick": (BOTH, claim_two_tricks_early, "could not be sure"),
    "by a seat not on lead": (
        BOTH,
        lambda p: data(p, "claimed").update(seat=0),
        "could not be sure",
    ),
    "with a move of a person's own": (BOTH, lambda p: p["events"][139].update(cause="x"), "marked"),
    "that nobody made": (BOTH, lambda p: p["events"].remove(first(p, "claimed")), "marked"),
}

EDITED = {
    "a card": ("spades", lambda p: data(p, "dealt")["hands"][0].reverse()),
    "a name": ("spades", lambda p: data(p, "match_opened")["seats"][0].update(name="Eve")),
    "a time": ("spades", lambda p: p["events"][-1].update(at=1)),
    "a salt": ("spades", lambda p: flip(p["events"][9], "salt")),
    "a cause": ("spades", lambda p: p["events"][9].update(cause="x")),
    "the match's number": ("spades", lambda p: p.update(match=p["match"] + 1)),
    "the host's key": ("spades", lambda p: flip(p, "host")),
    "the format": ("spades", lambda p: p.update(format="cardtable-proof/2")),
    "the newer format": (BOTH, lambda p: p.update(format="cardtable-proof/1")),
    "a take-back left out": (BOTH, lambda p: p["events"].remove(first(p, "taken_back"))),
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
    **{f"a take-back {name}": case[:2] for name, case in UNFAIRLY_TAKEN_BACK.items()},
    **{f"a claim {name}": case[:2] for name, case in FALSE_CLAIMS.items()},
}
"""Changed by the host, which then signed it afresh."""

AGAINST_THE_RULES = {
    "a bid out of turn": ("spades", lambda p: data(p, "bid").update(seat=2)),
    "a trick to the wrong seat": (
        "spades",
        lambda p: data(p, "taken").update(seat=data(p, "taken")["seat"] ^ 1),
    ),
    "a better score": ("spades", lambda p: data(p, "scored")["sides"][0].update(points=500)),
    "a claim played out in another order": (BOTH, swap_the_claimers_cards),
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
