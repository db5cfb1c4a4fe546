"""A client's part in fair dealing: it adds to each shuffle, and verifies each finished round."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from client.keyring import Pledge
from client.link import Link
from client.protocol.replies import Proof, Refused
from client.protocol.requests import Commit, GetProof, Request, Reveal
from client.session import Session
from client.verifier.examiner import fetch_parts
from client.verifier.findings import on_the_deal
from client.verifier.rounds import RoundsCheck, Seen, Unfair, fits
from client.verifier.signed import receipt_for
from engine.fairness import LINKS, hashed
from engine.match.state import Match
from engine.words import say

_WITHHELD_SECONDS = 2
_RESEND_SECONDS = 0.5


class Verdict(Struct, frozen=True):
    round: int
    ok: bool
    """No fault was found."""
    text: str
    caveat: str = ""
    """What this device cannot know."""
    checked: bool = True
    """False if the host gave no proof."""


class _Watched:
    """One stored match, as far as this client has followed it."""

    def __init__(self, screen: dict[str, Any], before_a_cut: "_Watched | None") -> None:
        self.screen, self.was_cut = screen, bool(before_a_cut)
        self.tag: str = screen["play"]["tag"]
        self.shuffle_tag: str = (screen["table"]["shuffle"] or screen["play"])["tag"]
        """A duplicate sitting's tables have one between them."""
        self.number: int = screen["table"]["match"]
        self.check = RoundsCheck(screen)
        self.checked_over: Link | None = None
        self.version = 0
        self.has_begun = self.has_first_receipt = False
        self.seen: dict[int, dict[tuple[Link | None, int | None], Seen]] = (
            before_a_cut.seen if before_a_cut else {}
        )
        """By round, and then by connection and seat."""
        self.finished_rounds = 0
        self.open_rounds = LINKS
        """In duplicate, those that every table has played."""
        self.verdicts: dict[int, Verdict] = {}
        self.fault = ""
        """The first, which spoils all that follows it."""

    @property
    def is_behind(self) -> bool:
        return self.has_begun > self.has_first_receipt or len(self.verdicts) < self.finished_rounds

    @property
    def has_work(self) -> bool:
        is_held_back = self.has_first_receipt and len(self.verdicts) >= self.open_rounds
        return self.is_behind and not is_held_back


class Witness:
    """The shuffle needs only that this exists. Rounds are verified while `run` runs."""

    def __init__(self, session: Session) -> None:
        self.on_verdict: Callable[[Verdict], None] = lambda verdict: None
        self.clock = time.time
        self._session = session
        self._matches: list[_Watched] = []
        self._answered: tuple[object, ...] = ()
        self._offering: asyncio.Task[None] | None = None
        self._judged = asyncio.Event()
        session.listeners.append(self._notice)

    @property
    def _on_screen(self) -> _Watched | None:
        play = self._session.screen.get("play")
        return next((m for m in self._matches if play and m.tag == play["tag"]), None)

    @property
    def verdicts(self) -> dict[int, Verdict]:
        """By round, for the match on the screen."""
        return match.verdicts if (match := self._on_screen) else {}

    @property
    def warning(self) -> str | None:
        """About the match on the screen. It is never of a fault."""
        if not (match := self._on_screen):
            return None
        shuffle = self._session.screen["table"]["shuffle"]
        pledge = self._session.keyring.pledge(match.shuffle_tag)
        is_left_out = match.has_begun and pledge and pledge.value not in shuffle["values"]
        return say("fair-cut") if match.was_cut else say("fair-left-out") if is_left_out else None

    def verdicts_of(self, number: int, tag: str | None) -> list[Verdict]:
        """If it is among the last matches that this run has followed."""
        found = (m for m in self._matches if m.number == number and tag in (None, m.tag))
        return [verdict for match in found for verdict in match.verdicts.values()]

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

    def _notice(self) -> None:
        screen = self._session.screen
        table, night = screen["table"], screen.get("night")
        if self._session.link and table and screen["play"] and table["match"]:
            self._notice_table(screen)
        shuffle = night and night["shuffle"]
        for match in self._matches:
            is_shared = shuffle and shuffle["tag"] == match.shuffle_tag
            match.open_rounds = night["open_rounds"] if night and is_shared else LINKS
        if table and table["stage"] == "shuffling" and table["seat"] is not None:
            self._take_part(table["shuffle"], table["seat"])
        else:
            self._take_part(shuffle, night["you"]["place_in_shuffle"] if night else None)

    def _notice_table(self, screen: dict[str, Any]) -> None:
        table, play, match = screen["table"], screen["play"], self._on_screen
        # A match that goes back has been restored, and what was seen of it may be played anew.
        if not match or (play["version"] < match.version and not match.fault):
            behind = [other for other in self._matches[-4:] if other.is_behind and other != match]
            self._matches = [*behind, match := _Watched(screen, match)]
        view, match.version = play["view"], play["version"]
        match.has_begun = not (shuffle := table["shuffle"]) or shuffle["step"] == "done"
        if view["round"] and view["round"] not in match.verdicts:
            first = Seen([view], shuffle and tuple(shuffle["values"]))
            sightings = match.seen.setdefault(view["round"], {})
            seen = sightings.setdefault((self._session.link, view["seat"]), first)
            if view is not seen.views[-1]:
                seen.views.append(view)
        match.finished_rounds = view["round"] - (view["phase"] not in ("scored", "finished"))

    def _take_part(self, shuffle: dict[str, Any] | None, seat: int | None) -> None:
        step = (self._session.link, shuffle and (shuffle["tag"], shuffle["step"]), seat)
        if step == self._answered:
            return
        self._answered = step
        if self._offering:
            self._offering.cancel()
        # A value that cannot be kept on this device's disk is not offered.
        with suppress(OSError):
            if step[0] and shuffle and seat is not None and (answer := self._answer(shuffle)):
                self._offering = asyncio.create_task(self._offer(answer))

    def _answer(self, shuffle: dict[str, Any]) -> Request | None:
        keyring, tag = self._session.keyring, shuffle["tag"]
        pledge, shown = keyring.pledge(tag), (shuffle["host"], *shuffle["commitments"])
        if shuffle["step"] == "commit":
            if pledge is None:
                keyring.keep_pledge(tag, pledge := Pledge(self._session.random(32).hex()))
            # A value that was once revealed is never offered again: the host knows it now.
            return None if pledge.shown else Commit(tag, hashed(pledge.value))
        is_sealed = shuffle["step"] == "reveal" and pledge and hashed(pledge.value) in shown[1:]
        if pledge and is_sealed and pledge.shown in (None, shown):
            keyring.keep_pledge(tag, replace(pledge, shown=shown))
            return Reveal(tag, pledge.value)
        return None

    async def _offer(self, answer: Request) -> None:
        """Until it is taken or the step is over, since a host with a full disk refuses it."""
        while True:
            with suppress(Refused):
                await self._session.request(answer)
                return
            await asyncio.sleep(_RESEND_SECONDS)

    async def run(self) -> None:
        while True:
            match = await self._session.until(
                lambda _: next((m for m in reversed(self._matches) if m.has_work), None)
            )
            if match.has_begun > match.has_first_receipt:
                # With this, a host cannot erase a match whose first deal it disliked.
                with suppress(Refused, Unfair):
                    await self._parts(match, 0)
                match.has_first_receipt = True
            elif not (verdict := await self._verify(match, len(match.verdicts) + 1)):
                # Whoever has left a night is no longer told when its tables have all played.
                await asyncio.sleep(_WITHHELD_SECONDS)
            elif match in self._matches:
                match.verdicts[verdict.round] = verdict
                self.on_verdict(verdict)
            self._judged.set()

    async def _parts(self, match: _Watched, number: int) -> list[Proof]:
        """Fetch a round, with the opening if it is the first, and keep its receipt.

        Raises Refused and Unfair.
        """
        wanted = [GetProof(match.number, n) for n in ((0, 1) if number == 1 else (number,))]
        if (parts := await fetch_parts(self._session, wanted)) is None:
            raise Unfair(say("fault-unreadable"))
        if len(parts) < 1 + (number == 1 and match.screen["table"]["shuffle"] is not None):
            raise Refused("no_proof", "The host gave no proof of the shuffle.")
        part, host = parts[-1], match.screen["host"]["signing_key"]
        if not (receipt := receipt_for(host, match.number, part, match.tag)):
            raise Unfair(say("fault-unsigned_round"))
        if number < 2 and match.tag not in part.events[0].data and match != self._on_screen:
            match.was_cut = True
            raise Refused("no_match", "Another match has its number now.")
        if number < 2 or part.previous == match.check.head.hash or match.fault:
            with suppress(OSError):
                self._session.keyring.keep_receipt(receipt)
        return parts

    async def _follow(self, match: _Watched, number: int) -> Match:
        """The match at the end of that round. Raises Refused and Unfair."""
        while True:
            parts, link = await self._parts(match, match.check.rounds + 1), self._session.link
            if parts[-1].previous != match.check.head.hash:
                # A restore always breaks the connection.
                if not match.check.rounds or link is match.checked_over:
                    raise Unfair(say("fault-gap"))
                match.check, match.was_cut = RoundsCheck(match.screen), True
                continue
            steps, match.checked_over = match.check.add(parts), link
            for (seen_over, _), seen in match.seen.pop(match.check.rounds, {}).items():
                match.was_cut |= not fits(seen, steps, is_earlier=seen_over is not link)
            if match.check.rounds == number:
                return steps[-1]

    async def _verify(self, match: _Watched, number: int) -> Verdict | None:
        """None while another table has yet to play the round."""
        try:
            if match.fault:
                with suppress(Refused, Unfair):
                    await self._parts(match, number)
                raise Unfair(match.fault)
            logged = await self._follow(match, number)
            pledge = self._session.keyring.pledge(match.shuffle_tag)
            mark, _, note = on_the_deal(logged, pledge, int(self.clock() * 1000)).partition(" ")
        except Refused as refusal:
            if refusal.code == "withheld" and match.shuffle_tag != match.tag:
                return None
            why = say("fair-cut") if match.was_cut else "The host gave no proof of it."
            return Verdict(number, True, f"This deal was not checked. {why}", why, checked=False)
        except Unfair as reason:
            match.fault = str(reason)
            return Verdict(number, False, f"This deal could not be verified. {reason}")
        caveat = say("fair-cut") if match.was_cut else "" if mark == "✓" else note
        return Verdict(number, True, f"{say('fair-verified', deals=1)} {caveat}".rstrip(), caveat)
