"""Getting proofs from the host, having them audited, and saving them."""

import asyncio
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from client.proof import ProofFile, assemble, parts_of
from client.protocol.chain import Receipt
from client.protocol.replies import MatchSummary, Proof, Refused
from client.protocol.requests import ListMatches
from client.terminal.checks.audited import Audited
from client.terminal.stay import Stay
from client.terminal.wording import counted


class Examined(Struct, frozen=True):
    proof: ProofFile | None
    """None if the host gave none that could be read."""
    audited: Audited


class Examiner:
    """For one match, or for the many of a board."""

    def __init__(self, stay: Stay) -> None:
        self.doubts: list[str] = []
        """About this device's file of receipts."""
        self._stay = stay
        self._listed: dict[int, MatchSummary] = {}
        self._receipts: list[Receipt] | None = None

    async def summary(self, number: int) -> MatchSummary:
        """Raises Refused."""
        if number not in self._listed:
            page = await self._stay.answer(ListMatches(before=number + 1), list[MatchSummary])
            self._listed |= {match.id: match for match in page}
        if number not in self._listed:
            raise Refused("no_match", f"The host does not list match {number}.")
        return self._listed[number]

    async def examine(self, match: MatchSummary) -> Examined:
        if self._receipts is None:
            self._receipts = await asyncio.to_thread(self._read_receipts)
        try:
            made = assemble(self._stay.signing_key, await self._parts(match), self._receipts)
            # Reading it back holds it to the format, as a saved one will be.
            proof = msgspec.json.decode(msgspec.json.encode(made), type=ProofFile)
        except Refused as refusal:
            return Examined(None, Audited(f"The host gave no proof. {refusal.text}"))
        except msgspec.DecodeError:
            return Examined(None, Audited("The host's proof cannot be read."))
        if proof.match != match.id:
            return Examined(None, Audited("The host's proof is not of this match."))
        audited = await asyncio.to_thread(self._stay.audit, proof)
        return Examined(proof, replace(audited, lines=(*audited.lines, _as_listed(match, audited))))

    async def _parts(self, match: MatchSummary) -> list[Proof]:
        requests, parts = parts_of(match), []
        for request in requests:
            try:
                # Not `Stay.answer`: a proof's text must stay exactly as it was signed.
                parts.append(msgspec.convert(await self._stay.session.insist(request), Proof))
            except Refused:
                # A Daily has no shuffle, nor has a match that was abandoned before it.
                if request.round or len(requests) == 1:
                    raise
        return parts

    def _read_receipts(self) -> list[Receipt]:
        keyring = self._stay.session.keyring
        try:
            receipts, damaged = keyring.receipts_of(self._stay.signing_key)
        except OSError as error:
            self.doubts.append(f"! This device's receipts cannot be read: {error.strerror}.")
            return keyring.receipts
        if damaged:
            lines = counted(damaged, "damaged line")
            self.doubts.append(f"! This device's file of receipts has {lines}, left out here.")
        return receipts


def _as_listed(match: MatchSummary, audited: Audited) -> str:
    if match.locked:
        return "! Past matches shows no result for it yet, so there is none to compare."
    if (match.totals, match.winners) == (audited.totals, audited.winners):
        return "✓ Past matches shows that same result."
    return "✗ Past matches shows another result. The host's owner can mend it: cardtable rebuild."


def save(proof: ProofFile, folder: Path) -> Path:
    """Under a name that no file has yet. Raises OSError."""
    for copy in count(1):
        path = folder / f"cardtable-proof-{proof.match}{f'-{copy}' if copy > 1 else ''}.json"
        try:
            with path.open("xb") as file:
                file.write(msgspec.json.encode(proof) + b"\n")
        except FileExistsError:
            continue
        break
    return path
