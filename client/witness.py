"""A client's part in fair dealing: it adds to each shuffle, and verifies each finished round."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from client.keyring import Pledge, Seated
from client.protocol.replies import Proof, Refused
from client.protocol.requests import Commit, GetProof, Reveal
from client.session import Session
from client.verifying import MatchCheck, Seen, Unfair
from engine.fairness import LINKS, hashed

_WITHHELD_SECONDS = 2


class Verdict(Struct, frozen=True):
    round: int
    ok: bool
    text: str
    caveat: str = ""


class _Withheld(Exception):
    """Another table has yet to play the round."""


class _Watched:
    """One stored match, as far as this client has followed it."""

    def __init__(self, screen: dict[str, Any], awaited: bool) -> None:
        self.tag: str = screen["play"]["tag"]
        shuffle = screen["table"]["shuffle"]
        self.shuffle_tag: str = shuffle["tag"] if shuffle else self.tag
        """A duplicate sitting's tables have one between them."""
        self.number: int = screen["table"]["match"]
        self.check = MatchCheck(screen, awaited)
        self.shuffled = False
        self.has_shuffles_receipt = False
        self.seen: dict[int, Seen] = {}
        self.finished_rounds = 0
        self.open_rounds = LINKS
        """In duplicate, those that every table has played."""
        self.verdicts: dict[int, Verdict] = {}

    @property
    def is_behind(self) -> bool:
        return (
            self.shuffled != self.has_shuffles_receipt or len(self.verdicts) < self.finished_rounds
        )

    @property
    def has_work(self) -> bool:
        is_held_back = self.has_shuffles_receipt and len(self.verdicts) >= self.open_rounds
        return self.is_behind and not is_held_back


class Witness:
    """The shuffle needs only that this exists. Rounds are verified while `run` runs."""

    def __init__(self, session: Session) -> None:
        self.on_verdict: Callable[[Verdict], None] = lambda verdict: None
        self._session = session
        self._matches: list[_Watched] = []
        self._answered: tuple[object, ...] = ()
        self._judged = asyncio.Event()
        session.listeners.append(self._notice)

    @property
    def verdicts(self) -> dict[int, Verdict]:
        """By round, for the match on the screen."""
        play = self._session.screen.get("play")
        return next((m.verdicts for m in self._matches if play and m.tag == play["tag"]), {})

    def verdicts_of(self, match: int) -> dict[int, Verdict]:
        """By round, if it is among the last matches that this run has followed."""
        return next((m.verdicts for m in self._matches if m.number == match), {})

    async def verdict_on(self, number: int) -> Verdict:
        while number not in self.verdicts:
            self._judged.clear()
            await self._judged.wait()
        return self.verdicts[number]

    async def caught_up(self) -> None:
        """Wait for a verdict on every round that has finished."""
        while any(match.is_behind for match in self._matches):
            self._judged.clear()
            await self._judged.wait()

    @property
    def warning(self) -> str | None:
        """Says so as soon as a shuffle has left this client's value out."""
        shuffle = (self._session.screen.get("table") or {}).get("shuffle")
        if not shuffle or shuffle["step"] != "done":
            return None
        keyring, tag = self._session.keyring, shuffle["tag"]
        pledge = keyring.pledge(tag)
        if shuffle["values"][pledge.seat] != pledge.value if pledge else keyring.awaited(tag):
            return "Your random value was not used in this match's shuffle."
        return None

    def _notice(self) -> None:
        screen = self._session.screen
        self._remember_seat(screen)
        self._notice_table(screen)
        self._notice_night(screen.get("night"))

    def _notice_night(self, night: dict[str, Any] | None) -> None:
        shuffle = night and night["shuffle"]
        for match in self._matches:
            is_shared = shuffle and shuffle["tag"] == match.shuffle_tag
            match.open_rounds = night["open_rounds"] if night and is_shared else LINKS
        place = night["you"]["place_in_shuffle"] if night else None
        if shuffle and shuffle["step"] != "done" and place is not None:
            self._take_part(shuffle, place)

    def _notice_table(self, screen: dict[str, Any]) -> None:
        table, play = screen["table"], screen["play"]
        if not (table and play and table["match"]):
            return
        if table["stage"] == "shuffling" and table["seat"] is not None:
            self._take_part(table["shuffle"], table["seat"])
        if not self._matches or self._matches[-1].tag != play["tag"]:
            behind = [match for match in self._matches[-4:] if match.is_behind]
            self._matches = [*behind, _Watched(screen, self._session.keyring.awaited(play["tag"]))]
        match, view = self._matches[-1], play["view"]
        match.shuffled = not table["shuffle"] or table["shuffle"]["step"] == "done"
        if view["round"] not in match.verdicts:
            seen = match.seen.setdefault(view["round"], Seen(view, set()))
            seen.view = view
            seen.held.update(view["hand"])
        match.finished_rounds = view["round"] - (view["phase"] not in ("scored", "finished"))

    def _remember_seat(self, screen: dict[str, Any]) -> None:
        """On disk, since a host may start the match while this client is closed."""
        if not screen["host"]:
            return
        keyring, host, table = self._session.keyring, screen["host"]["signing_key"], screen["table"]
        before, now = keyring.seated(host), None
        if table and table["seat"] is not None:
            now = Seated(table["id"], screen["play"] and screen["play"]["tag"])
        if before and now and now.table == before.table and now.tag and now.tag != before.tag:
            keyring.keep_awaited(now.tag)
        keyring.keep_seated(host, now)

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

    async def run(self) -> None:
        while True:
            match = await self._session.until(
                lambda _: next((m for m in reversed(self._matches) if m.has_work), None)
            )
            if match.shuffled != match.has_shuffles_receipt:
                # With this, a host cannot erase a match whose first deal it disliked.
                with suppress(Unfair):
                    await self._proof(match, 0)
                match.has_shuffles_receipt = match.shuffled
            elif verdict := await self._verify(match, len(match.verdicts) + 1):
                match.verdicts[verdict.round] = verdict
                self.on_verdict(verdict)
            else:
                # Whoever has left a night is no longer told when its tables have all played.
                await asyncio.sleep(_WITHHELD_SECONDS)
            self._judged.set()

    async def _proof(self, match: _Watched, number: int) -> Proof:
        """Fetch it, and keep its receipt. Raises Unfair."""
        try:
            proof = msgspec.convert(
                await self._session.insist(GetProof(match.number, number)), Proof
            )
        except (Refused, msgspec.ValidationError) as error:
            if number and match.check.is_shared and getattr(error, "code", "") == "withheld":
                raise _Withheld from None
            raise Unfair("the host gave no proof") from None
        receipt = match.check.receipt_for(proof, number)
        with suppress(OSError):
            self._session.keyring.keep_receipt(receipt)
        return proof

    async def _verify(self, match: _Watched, number: int) -> Verdict | None:
        pledge = self._session.keyring.pledge(match.shuffle_tag)
        try:
            proof = await self._proof(match, number)
            match.check.check(proof, number, match.seen.pop(number, None), pledge)
        except _Withheld:
            return None
        except Unfair as reason:
            return Verdict(number, False, f"This deal could not be verified: {reason}.")
        caveat = (
            "" if pledge or match.check.is_daily else "This device took no part in the shuffle."
        )
        return Verdict(number, True, f"Deal verified. {caveat}".rstrip(), caveat)
