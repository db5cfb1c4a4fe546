"""Asking the host for what a check of a match, a board or this device's receipts needs."""

import asyncio
import time
from collections.abc import AsyncIterator
from datetime import UTC, date, datetime

import msgspec

from client.proof import ProofFile, assemble, parts_of
from client.protocol.replies import DailyBoard, MatchSummary, Proof, Refused
from client.protocol.requests import GetDaily, GetProof, ListMatches, ListPeople
from client.session import Session
from client.verifier.board import BoardCheck, entries_of
from client.verifier.daily import DAY, MOMENT
from client.verifier.findings import Device, Examined, examine
from client.verifier.signed import receipt_for
from client.wording import counted
from engine.words import say

_MATCHES_LOOKED_FOR = 50


async def fetch_parts(
    session: Session, wanted: list[GetProof], until_refused: bool = False
) -> list[Proof] | None:
    """All over one connection, so that no restore comes between them. None if one is unreadable.

    Raises Refused, unless it is to stop there.
    """
    while True:
        link, parts = await session.until(lambda _: session.link), []
        for request in wanted:
            try:
                parts.append(msgspec.convert(await session.insist(request), Proof))
            except msgspec.ValidationError:
                return None
            except Refused:
                # An older Daily has no round 0, nor has a match that ended before its shuffle.
                if request.round and until_refused:
                    break
                if request.round:
                    raise
        if session.link is link:
            return parts


class Examiner:
    def __init__(self, session: Session) -> None:
        self.doubts: list[str] = []
        """About this device's file of receipts."""
        self._session = session
        self._host: str = session.screen["host"]["signing_key"]
        self._device: Device | None = None

    async def summary(self, number: int) -> MatchSummary | None:
        page = await self._listed(ListMatches(before=number + 1))
        return next((match for match in page if match.id == number), None)

    async def examine(self, match: MatchSummary) -> Examined:
        device, wanted = await self._kept(), parts_of(match)
        parts = await fetch_parts(self._session, wanted, until_refused=True)
        try:
            made = assemble(self._host, match.id, parts) if parts else None
            # Reading it back holds it to the format, as a saved one will be.
            proof = made and msgspec.json.decode(msgspec.json.encode(made), type=ProofFile)
        except msgspec.DecodeError:
            parts = None
        if parts is None:
            return Examined([f"✗ {say('fault-unreadable')}"])
        is_whole = sum(part.round > 0 for part in parts) == len(wanted) - 1
        return await asyncio.to_thread(examine, match, proof, is_whole, device)

    async def examine_board(self, game: str, day: str) -> list[str]:
        """The list is read first, so that all who had finished by then are owed a place."""
        since = int(datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp()) * 1000
        listed: list[MatchSummary] = []
        while page := await self._listed(
            ListMatches(game, None, since, since + DAY + MOMENT, listed[-1].id if listed else None)
        ):
            listed += page
        asked = GetDaily(game, date.fromisoformat(day))
        board = msgspec.convert(await self._session.insist(asked), DailyBoard)
        people = {person["player"] for person in await self._session.insist(ListPeople())}
        matches = {match.id: match for match in listed if match.day == day}
        finished = {match.id for match in matches.values() if match.status == "finished"}
        for number in {entry.match for _, entry in entries_of(board)} - finished:
            if match := await self.summary(number):
                matches[number] = match
        examined = {number: await self.examine(match) for number, match in matches.items()}
        return list(BoardCheck(board, examined, finished, people).findings())

    async def lost_matches(self) -> AsyncIterator[int]:
        """Among the last that this device has receipts for, those whose log lacks one."""
        receipts = (await self._kept()).receipts
        for number in [*dict.fromkeys(r.match for r in reversed(receipts))][:_MATCHES_LOOKED_FOR]:
            match = await self.summary(number)
            if match and match.locked and (match.day or match.night):
                continue
            parts = match and await fetch_parts(self._session, parts_of(match), until_refused=True)
            signed = (receipt_for(self._host, number, part) for part in parts or ())
            if {r.head for r in receipts if r.match == number} - {r.head for r in signed if r}:
                yield number

    async def _listed(self, wanted: ListMatches) -> list[MatchSummary]:
        await self._kept()
        return msgspec.convert(await self._session.insist(wanted), list[MatchSummary])

    async def _kept(self) -> Device:
        """Read before the host is asked, so that no receipt is of a later round than its answer."""
        if self._device:
            return self._device
        keyring = self._session.keyring
        try:
            receipts, damaged = await asyncio.to_thread(keyring.receipts_of, self._host)
        except OSError as error:
            self.doubts.append(f"! This device's receipts cannot be read: {error.strerror}.")
            receipts, damaged = [r for r in keyring.receipts if r.host == self._host], 0
        if damaged:
            lines = counted(damaged, "damaged line")
            self.doubts.append(f"! This device's file of receipts has {lines}, left out here.")
        self._device = Device(receipts, keyring.pledge, int(time.time() * 1000))
        return self._device
