"""Auditing one match from its proof alone, with no database and no trust in the host."""

from collections.abc import Iterable, Iterator, Sequence

import msgspec

from client.proof import PROOF_FORMAT, ProofFile
from client.protocol.chain import RECEIPT_FORMAT, Receipt
from engine.log.rows import GENESIS, Row, event_hash
from engine.record import FORMAT as RECORD_FORMAT
from engine.record import BadRecord
from engine.record_file import LARGEST_RECORD, read_values
from tools.audit.account import account_of
from tools.audit.match import MatchAudit, is_signed_row
from tools.audit.receipts import check_receipt, is_genuine
from tools.audit.report import Report, report_on

_OTHER_FORMATS = {
    RECORD_FORMAT: "This is a match record, which has no signatures; 'cardtable check' reads it.",
    RECEIPT_FORMAT: "This is a file of receipts, which goes with --receipt, and not a proof.",
}
_AGAIN = "get the proof again"


class BadProof(Exception):
    """The file is at fault. Its text is one sentence for the user."""


def read_proof(chunks: Iterable[bytes]) -> ProofFile:
    """Raises BadProof."""
    values = read_values(_within_limit(chunks))
    _, value = next(values, (1, BadRecord("The file is empty, and holds no proof.")))
    if isinstance(value, BadRecord):
        raise BadProof(value.reason.replace("he record", "he proof"))
    found = str(value.get("format"))[:40] if isinstance(value, dict) else ""
    if found != PROOF_FORMAT:
        if found.startswith("cardtable-proof/"):
            raise BadProof(f"This cardtable cannot read {found!r}; a newer one may.")
        advice = f"This is not a proof, whose 'format' would be '{PROOF_FORMAT}'."
        raise BadProof(_OTHER_FORMATS.get(found, advice))
    if second := next(values, None):
        raise BadProof(f"Something follows the proof, on line {second[0]}; a file holds just one.")
    try:
        proof = msgspec.convert(value, ProofFile)
    except msgspec.ValidationError as error:
        raise BadProof(f"The proof is damaged ({str(error)[:120]}); {_AGAIN}.") from None
    # A receipt by itself may have other keys, or none for its format. Nothing in a proof may.
    assert isinstance(value, dict)
    if value.get("receipts", []) != [msgspec.to_builtins(r) for r in proof.receipts]:
        raise BadProof(f"A receipt in the proof is damaged; {_AGAIN}.")
    return proof


def _within_limit(chunks: Iterable[bytes]) -> Iterator[bytes]:
    # The longest match takes 7 MB, and twice that in UTF-16.
    size = 0
    for chunk in chunks:
        if (size := size + len(chunk)) > 2 * LARGEST_RECORD:
            raise BadProof(f"The file is larger than any proof, at over {size // 10**6} MB.")
        yield chunk


def audit_proof(proof: ProofFile, receipts: Sequence[Receipt], now: int) -> Report:
    """Raises BadProof if the host did not sign it, and Damaged if what it signed is at fault."""
    key, rows = bytes.fromhex(proof.host), list(_rows(proof))
    signatures = _checked_signatures(proof, key, rows)
    audit = MatchAudit(key, proof.match, lambda row: signatures.get(row.version), now)
    match, _ = audit.run(rows)
    if match.status == "running":
        raise BadProof(f"The proof stops before the end of the match; {_AGAIN}.")
    if audit.signatures != len(signatures):
        raise BadProof(f"The proof has a signature that belongs to nothing in it; {_AGAIN}.")
    if not all(is_genuine(receipt) and receipt.match == proof.match for receipt in proof.receipts):
        raise BadProof(f"A receipt in the proof has been altered; {_AGAIN}.")

    # A guest's receipts cover all their matches, and only this one's can be held against it.
    held = {r for r in (*proof.receipts, *receipts) if r.match == proof.match}
    for receipt in held:
        row = rows[receipt.version - 1] if 0 < receipt.version <= len(rows) else None
        check_receipt(proof.host, receipt, row.hash if row else None)
    report = report_on(match, audit.deals, match.opened.day)
    report.host, report.receipts = proof.host, len(held)
    report.totals, report.winners = match.state.totals, match.state.winners
    report.checked = account_of(match, audit.deals, proof.host, list(held))
    return report


def _rows(proof: ProofFile) -> Iterator[Row]:
    head = GENESIS
    for version, event in enumerate(proof.events, 1):
        salt = bytes.fromhex(event.salt)
        fields = (proof.match, version, event.name, event.schema, event.at, event.cause, event.text)
        try:
            head = event_hash(head, salt, *fields)
        except UnicodeError:
            raise BadProof(f"Event {version} of the proof is not text; {_AGAIN}.") from None
        yield Row(*fields, salt, head)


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
            f"damaged, or saved with its keys in another order; {_AGAIN}."
        )
    return signatures
