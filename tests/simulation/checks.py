"""What must hold after a simulated evening, whatever went wrong in it."""

import re
from collections import Counter

import msgspec
from msgspec.structs import replace

from engine.values import Dealt, Move
from host.log.reading import replay_match
from tools.audit.log import LogAudit

CARD = re.compile(rb"\b(?:[2-9TJQKA][CDHS]|[LH]J)\b")


def check_world(world):
    assert world.endings == ["finished"] * world.people
    assert world.db["matches"].count == 1
    history = list(replay_match(world.db, 1))
    for guest in world.guests:
        seat = history[-1][2].seat_of(guest.screen["me"]["player"])
        check_moves(guest, seat, history)
        check_plays(guest.seen, seat, history)
        assert guest.seen[-1]["version"] == len(history), "a client fell behind"
    check_verdicts_and_log(world)


def check_verdicts_and_log(world):
    for verdict in world.verdicts:
        assert verdict.ok and verdict.checked, verdict
    world.counts["verified deal"] = sum(verdict.ok for verdict in world.verdicts)
    receipts = [receipt for guest in world.guests for receipt in guest.keyring.receipts]
    LogAudit(world.db, None, receipts, lambda: None).run()


def check_moves(guest, seat, history):
    mine = [
        (row, event) for row, event, _ in history if isinstance(event, Move) and event.seat == seat
    ]
    tokens = Counter(row.cause for row, _ in mine)
    for token in guest.acknowledged:
        assert tokens[token] >= 1, "an acknowledged move was lost"
    previous = 0
    for row, event in mine:
        request = guest.sent[row.cause]
        assert event.text == request.move
        assert tokens[row.cause] == 1 and request.version >= previous, "a move was made twice"
        previous = row.version


def cards_known(seat, history):
    """By version, the cards that a seat may know of, worked out without the game's own view."""
    known, by_version = set(), {}
    for row, event, match in history:
        if isinstance(event, Dealt):
            known = set(() if seat is None else event.hands[seat])
        elif hasattr(event, "cards") and seat in (event.seat, getattr(event, "to", seat)):
            known = known | set(event.cards)
        over = not match.state.in_round
        by_version[row.version] = (
            {card for hand in match.state.dealt for card in hand} if over else known
        )
    return by_version


def check_plays(plays, seat, history):
    known = cards_known(seat, history) if plays else {}
    versions = [*(play["version"] for play in plays), len(history)]
    assert versions == sorted(versions), "a move was taken back"
    for play in plays:
        match = history[play["version"] - 1][2]
        shown = msgspec.json.encode(play["view"])
        view = match.game.view(match.state, seat)
        if match.opened.shared and match.status == "finished":
            # Who won follows from the other tables too, which `check_winners` sees to.
            view = replace(view, winners=play["view"]["winners"])
        expected = msgspec.json.encode(view)
        assert shown == expected, "a screen showed what the log does not hold"
        assert {card.decode() for card in CARD.findall(shown)} <= known[play["version"]], "a leak"
