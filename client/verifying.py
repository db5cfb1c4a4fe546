"""Checking a finished round against what this client saw of it (see docs/fairness.md)."""

import json
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from typing import Any

import msgspec
from msgspec import Struct

from client.keyring import Pledge
from client.protocol.chain import Receipt, head_claim, is_signed
from client.protocol.replies import Proof
from engine.cards import Card, Hand
from engine.deal import daily_seed, deal
from engine.fairness import hashed, round_seed
from engine.log.rows import GENESIS, event_hash
from engine.options import DAILY
from engine.registry import GAMES
from engine.values import View


class Unfair(Exception):
    """Its text completes "This deal could not be verified: "."""


class Seen(Struct):
    """What a client was shown of one round."""

    view: dict[str, Any]
    """The last."""
    held: set[Card]
    """Every card that was ever in its hand."""


def typed_view(plain: dict[str, Any]) -> View:
    view: View = msgspec.convert(plain, GAMES[plain["game"]].view_type)
    return view


class MatchCheck:
    """Takes one match's rounds in order, since each builds on the one before."""

    def __init__(self, screen: dict[str, Any], awaited: bool) -> None:
        """`awaited`: this device was seated before the shuffle, and so has a right to a part."""
        self._table = screen["table"]
        self._match: int = self._table["match"]
        self._game = GAMES[self._table["game"]]
        self.is_daily: bool = self._table["mode"] == DAILY
        self.is_shared = bool((self._table["shuffle"] or {}).get("shared"))
        self._awaited = awaited
        self._signing_key: str = screen["host"]["signing_key"]
        self._head = (0, GENESIS)
        self._early: dict[str, Any] = {}
        self._began = 0

    def receipt_for(self, proof: Proof, number: int) -> Receipt:
        """The signed head that the proof's events lead to. Raises Unfair."""
        (version, head), expected = (proof.first - 1, proof.previous), self._head
        for event in proof.events:
            version += 1
            fields = (event.name, event.schema, event.at, event.cause, event.data)
            head = event_hash(head, event.salt, self._match, version, *fields)
        if number:
            self._head = (version, head)
        if (proof.first - 1, proof.previous) != expected:
            raise Unfair("the host's log does not follow on from the round before")
        claim = head_claim(self._match, version, head)
        if not is_signed(bytes.fromhex(self._signing_key), proof.signature, claim):
            raise Unfair("the host's signature does not cover the round's events")
        return Receipt(
            host=self._signing_key,
            match=self._match,
            version=version,
            head=head.hex(),
            signature=proof.signature.hex(),
        )

    def check(self, proof: Proof, number: int, seen: Seen | None, pledge: Pledge | None) -> None:
        """Raises Unfair."""
        try:
            events = [(event.name, json.loads(event.data)) for event in proof.events]
            named = dict(events)
            if number == 1:
                self._early, self._began = named, proof.events[0].at
            dealt = tuple(tuple(hand) for hand in named["dealt"]["hands"])
            seed = self._seed(number, named["round_closed"], pledge)
            pack = self._game.pack(self._game.read_options(self._table["options"]))
            if dealt != deal(seed, number, len(dealt), pack):
                raise Unfair("the hands in the log are not the ones that the seed gives")
            laid, held = _follow_cards(dealt, [data for _, data in events])
        except (ValueError, LookupError, TypeError, OverflowError):
            raise Unfair("the host's account of the round cannot be read") from None
        if seen is None:
            return
        view, seat = typed_view(seen.view), seen.view["seat"]
        if seat is not None and (view.dealt not in ((), dealt[seat]) or seen.held - held[seat]):
            raise Unfair("you were given other cards than the seed gives")
        witnessed = self._game.cards_seen(view)
        if witnessed != (laid if view.phase in ("scored", "finished") else laid[: len(witnessed)]):
            raise Unfair("the cards that you saw played are not the ones in the log")

    def _day(self) -> date:
        """A host that could name any date could choose among thousands of deals."""
        day = date.fromisoformat(self._table["day"])
        began = date(1970, 1, 1) + timedelta(milliseconds=self._began)
        if day > datetime.now(UTC).date() + timedelta(days=1):
            raise Unfair("this Daily's date is yet to come")
        if not self._table["practice"] and abs((day - began).days) > 1:
            raise Unfair("this Daily is not of the day on which it began")
        return day

    def _seed(self, number: int, closed: dict[str, Any], pledge: Pledge | None) -> bytes:
        if self.is_daily:
            return daily_seed(self._game.name, self._day(), number)
        host = self._early["match_opened"]["commitment"]
        players = shufflers(self._early["match_opened"])
        commitments = self._early["shuffle_committed"]["commitments"]
        values = self._early["shuffle_revealed"]["values"]
        if any(c and not player for c, player in zip(commitments, players, strict=True)):
            raise Unfair("the host put a value of its own in a bot's seat")
        check_own_part(self._early, pledge, self._awaited)
        if any(v and hashed(v) != c for v, c in zip(values, commitments, strict=True)):
            raise Unfair("a player's value is not the one that they committed to")
        if hashed(closed["link"], number) != host:
            raise Unfair("the host's value is not the one that it committed to")
        return round_seed(closed["link"], values)


def shufflers(opened: dict[str, Any]) -> list[str | None]:
    """The players by whom a shuffle's lists go: the seats', or a duplicate sitting's people."""
    shared = opened.get("shared")
    return shared["people"] if shared else [seat["player"] for seat in opened["seats"]]


def check_own_part(early: dict[str, Any], pledge: Pledge | None, awaited: bool) -> None:
    """`early` has the data of a shuffled match's first events, by name. Raises Unfair."""
    shown = (early["match_opened"]["commitment"], *early["shuffle_committed"]["commitments"])
    if early["shuffle_revealed"]["values"][pledge.seat] != pledge.value if pledge else awaited:
        raise Unfair("your own random value was not used in the shuffle")
    if pledge and pledge.shown != shown:
        raise Unfair("the commitments were changed after you revealed your value")


def _follow_cards(
    dealt: tuple[Hand, ...], events: list[dict[str, Any]]
) -> tuple[list[tuple[int, Hand]], list[set[Card]]]:
    """The cards laid face up, and all that each seat ever held. Nobody may lay what they lack."""
    hands, held, laid = [Counter(hand) for hand in dealt], [set(hand) for hand in dealt], []
    for event in events:
        if "seat" in event and "cards" in event:
            seat, cards = event["seat"], tuple(event["cards"])
            if Counter(cards) - hands[seat]:
                raise Unfair("a card was played by a seat that did not hold it")
            hands[seat].subtract(cards)
            if "to" in event:
                hands[event["to"]].update(cards)
                held[event["to"]].update(cards)
            else:
                laid.append((seat, cards))
    return laid, held
