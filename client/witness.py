"""A client's part in fair dealing: it adds to each shuffle, and verifies each finished round."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from client.keyring import Pledge
from client.protocol.replies import Proof, Refused
from client.protocol.requests import Commit, GetProof, Reveal
from client.session import Session
from client.verifying import MatchCheck, Seen, Unfair
from engine.fairness import hashed


class Verdict(Struct, frozen=True):
    round: int
    ok: bool
    text: str


class _Watched:
    """One stored match, as far as this client has followed it."""

    def __init__(self, tag: str, table: dict[str, Any], signing_key: str) -> None:
        self.tag = tag
        self.number: int = table["match"]
        self.check = MatchCheck(self.number, table["game"], table["day"], signing_key)
        self.seen: dict[int, Seen] = {}
        self.finished_rounds = 0
        self.verdicts: dict[int, Verdict] = {}


class Witness:
    """The shuffle needs only that this exists. Rounds are verified while `run` runs."""

    def __init__(self, session: Session) -> None:
        self.on_verdict: Callable[[Verdict], None] = lambda verdict: None
        self._session = session
        self._matches: list[_Watched] = []
        self._answered: tuple[object, ...] = ()
        session.listeners.append(self._notice)

    @property
    def verdicts(self) -> dict[int, Verdict]:
        """By round, for the match on the screen."""
        play = self._session.screen.get("play")
        return next((m.verdicts for m in self._matches if play and m.tag == play["tag"]), {})

    @property
    def warning(self) -> str | None:
        """Says so as soon as a shuffle has left this client's value out."""
        shuffle = (self._session.screen.get("table") or {}).get("shuffle")
        pledge = (
            shuffle and shuffle["step"] == "done" and self._session.keyring.pledge(shuffle["tag"])
        )
        if shuffle and pledge and shuffle["values"][pledge.seat] != pledge.value:
            return "Your random value was not used in this match's shuffle."
        return None

    def _notice(self) -> None:
        screen = self._session.screen
        table, play = screen["table"], screen["play"]
        if not (table and play and table["match"]):
            return
        if table["stage"] == "shuffling" and table["seat"] is not None:
            self._take_part(table["shuffle"], table["seat"])
        if not self._matches or self._matches[-1].tag != play["tag"]:
            unchecked = [m for m in self._matches[-4:] if len(m.verdicts) < m.finished_rounds]
            self._matches = [
                *unchecked,
                _Watched(play["tag"], table, screen["host"]["signing_key"]),
            ]
        match, view = self._matches[-1], play["view"]
        if view["round"] not in match.verdicts:
            seen = match.seen.setdefault(view["round"], Seen(view, set()))
            seen.view = view
            seen.held.update(view["hand"])
        match.finished_rounds = view["round"] - (view["phase"] not in ("scored", "finished"))

    def _take_part(self, shuffle: dict[str, Any], seat: int) -> None:
        session, tag = self._session, shuffle["tag"]
        step = (session.link, tag, shuffle["step"])
        if session.link is None or step == self._answered:
            return
        self._answered, pledge = step, session.keyring.pledge(tag)
        if shuffle["step"] == "commit":
            # A value that was once revealed is never offered again: the host knows it now.
            if pledge is None:
                session.keyring.keep_pledge(tag, pledge := Pledge(session.random(32).hex(), seat))
            if pledge.shown is None:
                session.link.send(Commit(tag, hashed(pledge.value)))
        elif pledge and shuffle["commitments"][pledge.seat] == hashed(pledge.value):
            shown = (shuffle["host"], *shuffle["commitments"])
            if pledge.shown in (None, shown):
                session.keyring.keep_pledge(tag, replace(pledge, shown=shown))
                session.link.send(Reveal(tag, pledge.value))

    def _behind(self) -> _Watched | None:
        return next((m for m in self._matches if len(m.verdicts) < m.finished_rounds), None)

    async def run(self) -> None:
        while True:
            match = await self._session.until(lambda _: self._behind())
            verdict = await self._verify(match, len(match.verdicts) + 1)
            match.verdicts[verdict.round] = verdict
            self.on_verdict(verdict)

    async def _verify(self, match: _Watched, number: int) -> Verdict:
        keyring = self._session.keyring
        try:
            proof = msgspec.convert(
                await self._session.insist(GetProof(match.number, number)), Proof
            )
            receipt = match.check.receipt_for(proof)
            with suppress(OSError):
                keyring.keep_receipt(receipt)
            match.check.check(
                proof, number, match.seen.pop(number, None), keyring.pledge(match.tag)
            )
        except (Refused, msgspec.ValidationError):
            return Verdict(
                number, False, "This deal could not be verified: the host gave no proof."
            )
        except Unfair as reason:
            return Verdict(number, False, f"This deal could not be verified: {reason}.")
        return Verdict(number, True, "Deal verified.")
