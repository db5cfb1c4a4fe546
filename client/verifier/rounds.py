"""Auditing a match round by round, and holding its signed log to what this device saw of it."""

from collections import deque
from itertools import pairwise
from typing import Any

import msgspec
from msgspec import Struct

from client.protocol.replies import Proof
from client.verifier.daily import date_fault
from client.verifier.match import MatchAudit
from client.verifier.signed import chained
from engine.cards import Hand
from engine.log.rows import Damaged, Head, Row
from engine.match.events import RoundClosed
from engine.match.state import Match
from engine.registry import GAMES
from engine.values import View
from engine.words import say


class Unfair(Exception):
    """A fault in the log, or a contradiction of it. Its text is a sentence."""


class Seen(Struct):
    """What a client was shown of one round, from one seat or from none, over one connection."""

    views: list[dict[str, Any]]
    """All of them, since a later one lacks the moves that were taken back."""
    values: tuple[str | None, ...] | None
    """The shuffle's."""


def typed_view(plain: dict[str, Any]) -> View:
    view: View = msgspec.convert(plain, GAMES[plain["game"]].view_type)
    return view


class RoundsCheck:
    """Takes one match's rounds in order, since each builds on the one before."""

    def __init__(self, screen: dict[str, Any]) -> None:
        self.rounds = 0
        self._table, self._tag = screen["table"], screen["play"]["tag"]
        self.head = Head(self._table["match"])
        self._rows: deque[Row] = deque()
        self._signatures: dict[int, bytes] = {}
        key = bytes.fromhex(screen["host"]["signing_key"])
        audit = MatchAudit(key, self.head.stream, lambda row: self._signatures.get(row.version))
        self._matches = audit.follow(iter(self._rows.popleft, None))

    def add(self, parts: list[Proof]) -> list[Match]:
        """The match after each event of the next round. Round 0's part comes with round 1's.

        Raises Unfair.
        """
        self.rounds += 1
        self._signatures |= {part.first + len(part.events) - 1: part.signature for part in parts}
        self._rows += (rows := list(chained(self.head, parts[-1].events)))
        try:
            steps = [next(self._matches) for _ in rows]
        except Damaged as damage:
            raise Unfair(f"At event {damage.version} of the host's log, {damage.what}.") from None
        if not rows or (rows[-1].name, steps[-1].rounds_over) != (RoundClosed.name, self.rounds):
            raise Unfair(say("fault-incomplete"))
        self.head = rows[-1].head
        self._check_table(steps[-1])
        return [step for step in steps if step.state.round == self.rounds]

    def _check_table(self, match: Match) -> None:
        table, opened, game = self._table, match.opened, GAMES[self._table["game"]]
        shown = (self._tag, game.name, table["day"], game.pack(game.read_options(table["options"])))
        if shown != (opened.tag, opened.game, opened.day, match.game.pack(match.options)):
            raise Unfair(say("fault-other_match"))
        counts = table["seat"] is not None and not table["practice"]
        if match.day and (fault := date_fault(match.day, match.started, counts)):
            raise Unfair(f"The date is wrong: {fault}.")


def _lines_of_play(steps: list[Match]) -> list[list[tuple[int, Hand]]]:
    """The cards that had been laid just before each take-back, and last those that stand."""
    ends = [one for one, following in pairwise(steps) if following.take_backs > one.take_backs]
    return [end.game.cards_seen(end.game.public_view(end.state)) for end in (*ends, steps[-1])]


def fits(seen: Seen, steps: list[Match], is_earlier: bool) -> bool:
    """Whether the log of a round agrees with what was seen. Raises Unfair.

    What was seen over an earlier connection may have been undone by a restore, and played anew.
    Even so, the same shuffle must give the same cards.
    """
    views, match, lines = list(map(typed_view, seen.views)), steps[-1], _lines_of_play(steps)
    seat = views[0].seat
    own = slice(0) if seat is None else slice(seat, seat + 1)
    held = {card for step in steps for hand in step.state.hands[own] for card in hand}

    def is_logged(view: View) -> bool:
        laid = match.game.cards_seen(view)
        if view.phase in ("scored", "finished"):
            return laid == lines[-1]
        return any(laid == line[: len(laid)] for line in lines)

    if seen.values != match.values:
        differs = "fault-other_shuffle"
    elif any(view.dealt not in ((), *match.state.dealt[own]) for view in views):
        raise Unfair(say("fault-hand"))
    elif not all(held.issuperset(view.hand) for view in views):
        differs = "fault-extra_card"
    elif not all(map(is_logged, views)):
        differs = "fault-other_plays"
    else:
        return True
    if not is_earlier:
        raise Unfair(say(differs))
    return False
