"""What must hold after a simulated evening, whatever went wrong in it."""

import re
from collections import Counter
from itertools import pairwise

import msgspec
from msgspec.structs import replace

from engine.match import causes
from engine.match.events import Claimed, TakenBack
from engine.values import Dealt, Move
from host.domain.table_events import Asked, Dropped, Granted
from host.log.reading import replay_match, replay_table
from tools.audit.log import LogAudit

CARD = re.compile(rb"\b(?:[2-9TJQKA][CDHS]|[LH]J)\b")


def check_world(world):
    assert world.endings == ["finished"] * world.people
    assert world.db["matches"].count == 1
    history = list(replay_match(world.db, 1))
    for guest in world.guests:
        seat = history[-1][2].seat_of(guest.screen["me"]["player"])
        check_moves(guest, seat, history)
        check_take_backs(guest, seat, history, alone=world.people == 1)
        check_claims(guest, seat, history)
        check_plays(guest.seen, seat, history)
        assert guest.seen[-1]["version"] == len(history), "a client fell behind"
    check_questions(world, history[0][2].opened.table)
    check_bots_dice(world, history)
    for _, event, _ in history:
        world.counts["claim"] += isinstance(event, Claimed)
        if isinstance(event, TakenBack):
            world.counts["take-back agreed" if event.agreed else "take-back alone"] += 1
    check_verdicts_and_log(world)


def check_verdicts_and_log(world):
    for verdict in world.verdicts:
        assert verdict.ok and verdict.checked, verdict
    world.counts["verified deal"] = sum(verdict.ok for verdict in world.verdicts)
    receipts = [receipt for guest in world.guests for receipt in guest.keyring.receipts]
    LogAudit(world.db, None, receipts, lambda: None).run()


def check_moves(guest, seat, history):
    mine = [
        (row, event)
        for row, event, _ in history
        if isinstance(event, Move) and event.seat == seat and row.cause != causes.CLAIM
    ]
    tokens = Counter(row.cause for row, _ in mine)
    for token in guest.acknowledged:
        assert tokens[token] >= 1, "an acknowledged move was lost"
    previous = 0
    for row, event in mine:
        request = guest.sent[row.cause]
        assert event.text == request.move
        assert tokens[row.cause] == 1 and request.version >= previous, "a move was made twice"
        assert not take_backs_between(request.version, row.version, history), (
            "a move landed after a take-back that its maker had not seen"
        )
        previous = row.version


def take_backs_between(seen, version, history):
    return [event for _, event, _ in history[seen : version - 1] if isinstance(event, TakenBack)]


def check_take_backs(guest, seat, history, alone):
    own = [(row, e) for row, e, _ in history if isinstance(e, TakenBack) and e.seat == seat]
    for row, event in own:
        assert any(
            event.since <= undo.version < row.version
            and not take_backs_between(undo.version, row.version, history)
            for undo in guest.undos
        ), "a move was taken back that nobody asked to have back"
    # With others, the reply says only that they have been asked.
    for undo in guest.acknowledged_undos if alone else ():
        assert any(row.version > undo.version for row, _ in own), "a take-back was lost"


def check_claims(guest, seat, history):
    """Nothing can happen between an offer and its claim but a question that is refused."""
    own = [row.version - 1 for row, e, _ in history if isinstance(e, Claimed) and e.seat == seat]
    assert set(own) <= {claim.version for claim in guest.claims}, "nobody made that claim"
    for claim in guest.acknowledged_claims:
        assert any(version >= claim.version for version in own), "a claim was lost"


def check_questions(world, table):
    for (_, _, before), (_, event, _) in pairwise(replay_table(world.db, table)):
        world.counts["question"] += isinstance(event, Asked)
        if isinstance(event, Dropped):
            world.counts["question refused" if event.player else "question lapsed"] += 1
        elif isinstance(event, Granted):
            for guest in world.guests:
                is_asker = guest.screen["me"]["player"] == before.question.asker
                assert is_asker or before.question.number in guest.said_yes, "a yes was made up"


def check_bots_dice(world, history):
    chosen = {}
    for (_, _, before), (row, event, _) in pairwise(history if history[-1][2].take_backs else ()):
        if isinstance(event, Move) and not row.cause:
            position = (event.seat, before.state)
            world.counts["position met again"] += position in chosen
            assert chosen.setdefault(position, event) == event, "a bot rolled its dice afresh"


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
    assert versions == sorted(versions), "the log went back"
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
        check_offer(play, match, seat)


def check_offer(play, match, seat):
    """It follows from the seat's own view, and a claim shows cards only once the round is over."""
    is_sure = seat is not None and match.game.may_claim(match.game.view(match.state, seat))
    assert play["may_claim"] <= is_sure, "an offer was shown to another seat"
    assert not (play["claim"] and match.state.in_round), "a claim's cards were shown too soon"
