"""Auditing one match from its proof alone, with no database and no trust in the host."""

from collections.abc import Sequence

from msgspec import Struct

from client.proof import ProofFile, format_for
from client.protocol.chain import Receipt
from client.verifier.account import account_of
from client.verifier.match import MatchAudit
from client.verifier.report import Report, report_on
from client.verifier.signed import chained, check_receipt, is_genuine, is_signed_row
from engine.log.rows import Head, Row
from engine.match.state import Match

AGAIN = "get the proof again"


class BadProof(Exception):
    """The file is at fault. Its text is one sentence for the user."""


class Sound(Struct, frozen=True):
    """A log that has passed its audit, as far as it goes."""

    match: Match
    audit: MatchAudit
    heads: dict[int, bytes]
    """By version."""


def audit_log(proof: ProofFile, now: int | None) -> Sound:
    """Raises BadProof if the host did not sign it, and Damaged if what it signed is at fault."""
    try:
        rows = list(chained(Head(proof.match), (event.as_sent for event in proof.events)))
    except UnicodeError:
        raise BadProof(f"An event of the proof is not text; {AGAIN}.") from None
    key = bytes.fromhex(proof.host)
    signatures = _checked_signatures(proof, key, rows)
    if proof.format != (right := format_for(row.name for row in rows)):
        raise BadProof(
            f"The proof's events are those of '{right}', which it is not called; {AGAIN}."
        )
    audit = MatchAudit(key, proof.match, lambda row: signatures.get(row.version))
    match = audit.run(rows, now)
    if audit.signatures != len(signatures):
        raise BadProof(f"The proof has a signature that belongs to nothing in it; {AGAIN}.")
    return Sound(match, audit, {row.version: row.hash for row in rows})


def audit_proof(proof: ProofFile, receipts: Sequence[Receipt], now: int) -> Report:
    """It must be whole, and fit every receipt. Raises BadProof and Damaged."""
    sound = audit_log(proof, now)
    match = sound.match
    if match.status == "running":
        raise BadProof(f"The proof stops before the end of the match; {AGAIN}.")
    if not all(is_genuine(receipt) and receipt.match == proof.match for receipt in proof.receipts):
        raise BadProof(f"A receipt in the proof has been altered; {AGAIN}.")

    # A guest's receipts cover all their matches, and only this one's can be held against it.
    held = {r.plain for r in (*proof.receipts, *receipts) if r.match == proof.match}
    for receipt in held:
        check_receipt(proof.host, receipt, sound.heads.get(receipt.version))
    report = report_on(match, sound.audit, match.opened.day)
    report.host, report.receipts = proof.host, len(held)
    report.totals, report.winners = match.state.totals, match.state.winners
    report.checked = account_of(match, sound.audit, proof.host, list(held))
    return report


def _checked_signatures(proof: ProofFile, key: bytes, rows: list[Row]) -> dict[int, bytes]:
    """These come first, so that a file which was changed later is not blamed on the host."""
    signatures, covered = {}, 0
    for signed in proof.signatures:
        version, signature = signed.version, bytes.fromhex(signed.signature)
        if not (
            covered < version <= len(rows) and is_signed_row(key, signature, rows[version - 1])
        ):
            break
        signatures[covered := version] = signature
    if covered < len(rows) or len(signatures) < len(proof.signatures):
        where = f"after event {covered}" if covered else "from its start"
        raise BadProof(
            f"The host's signatures do not fit the proof {where}, so the file has been changed, "
            f"damaged, or saved with its keys in another order; {AGAIN}."
        )
    return signatures
