"""What a guest is told of a file that the page cannot replay."""

import json
from datetime import date

import pytest

from client.protocol.replies import Refused
from engine.cards import DECK
from host.history.uploads import read_upload
from tests.commands import ROOT

HANDS = [" ".join(DECK[seat::4]) for seat in range(4)]
BIDS = [[seat, "bid 3"] for seat in range(4)]
PROOF = (ROOT / "tests/fixtures/proofs/president-variants.json").read_text(encoding="utf-8")
RECEIPT = '{"format": "cardtable-receipt/1"}\n'


def record(moves=BIDS, hands=HANDS, **changes):
    rounds = [{"hands": hands, "moves": moves}]
    return json.dumps(
        {"format": "cardtable-record/1", "game": "spades", "rounds": rounds} | changes
    )


def opened(text, encoding="utf-8"):
    return read_upload(text.encode(encoding), 100, date(2026, 1, 1))


NOT_HELD = [*BIDS, [0, "play AS"]]
BREAKS = "This record breaks the rules (Hand 1, move 5). "
FILES = {
    "a proof": (PROOF, "This file is a proof"),
    "half a proof": (PROOF[:500], "This file is a proof"),
    "receipts": (RECEIPT * 2, "This file holds receipts"),
    "nothing": ("", "This file is not the record of a match."),
    "a letter": ("Dear Ana,", "This file is not the record of a match."),
    "other data": ('{"format": 1}', "This file is not the record of a match."),
    "half a record": (record()[:90], "This record is damaged or cut short."),
    "no rounds": (record(rounds=None), "This record is damaged or cut short."),
    "no game": (record(game=None), "This record is damaged or cut short."),
    "another game": (record(game="hearts"), "This record is of a game that this host does not"),
    "newer rules": (record(rules=99), "This record was made by a newer cardtable."),
    "a newer format": (record(format="cardtable-record/2"), "This record was made by a newer"),
    "bad options": (
        record(options={"rounds": "x"}),
        "This record has rules that cannot be played. The option 'rounds' must be",
    ),
    "a card twice": (record(hands=[HANDS[0]] * 4), "This record is damaged (Hand 1)."),
    "no move": (record([7]), "This record is damaged (Hand 1)."),
    "no names": (record(NOT_HELD), f"{BREAKS}Seat 1 cannot use A♠ without holding it."),
    "names": (record(NOT_HELD, players=["A\x07na\ud800"]), f"{BREAKS}Ana cannot use A♠"),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize("kind", FILES)
def test_a_file_that_cannot_be_replayed_is_explained_to_a_player(kind, encoding):
    text, start = FILES[kind]
    with pytest.raises(Refused) as caught:
        opened(text, encoding)
    assert caught.value.code == "bad_record" and caught.value.text.startswith(start)


def test_players_with_no_names_are_counted_from_one():
    players = opened(record(players=["Ana"])).players
    assert [player.name for player in players] == ["Ana", "Seat 2", "Seat 3", "Seat 4"]
    assert [player.unnamed_seat for player in players] == [None, 2, 3, 4]
