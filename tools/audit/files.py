"""Reading the files that an audit is given: a proof, and guests' receipts."""

from collections.abc import Iterable, Iterator

import msgspec

from client.proof import PROOF_FORMATS, ProofFile
from client.protocol.chain import RECEIPT_FORMAT, Receipt
from client.verifier.signed import is_genuine
from client.verifier.whole import AGAIN, BadProof
from engine.record import FORMAT as RECORD_FORMAT
from engine.record import BadRecord
from engine.record_file import LARGEST_RECORD, read_values

_LARGEST_FILE = 2 * LARGEST_RECORD
"""The longest match's proof takes 7 MB, and twice that in UTF-16. 50,000 receipts fit too."""
_TOO_LARGE = f"over {_LARGEST_FILE // 10**6} MB"
_OTHER_FORMATS = {
    RECORD_FORMAT: "This is a match record, which has no signatures; 'cardtable check' reads it.",
    RECEIPT_FORMAT: "This is a file of receipts, which goes with --receipt, and not a proof.",
}


class BadReceipt(Exception):
    """The file is at fault, and not the log."""


def read_receipts(chunks: Iterable[bytes]) -> Iterator[Receipt]:
    """Each receipt, loose or in a proof, with its own signature checked. Raises BadReceipt."""
    line, advice = 0, f"at {_TOO_LARGE}, is too large; split it, and give each part with --receipt."
    for line, value in _values(chunks, BadReceipt(advice)):
        if isinstance(value, BadRecord):
            raise BadReceipt(f"line {line}: {value.reason}")
        if isinstance(value, dict) and value.get("format") in PROOF_FORMATS:
            kept = value.get("receipts")
            if not (isinstance(kept, list) and kept):
                raise BadReceipt(f"line {line}: This proof holds no receipt; it goes with --proof.")
            yield from (_read_receipt(receipt, line) for receipt in kept)
        else:
            yield _read_receipt(value, line)
    if not line:
        raise BadReceipt("line 1: The file holds no receipt.")


def _read_receipt(value: object, line: int) -> Receipt:
    if not isinstance(value, dict) or value.get("format") != RECEIPT_FORMAT:
        raise BadReceipt(f"line {line}: A receipt's 'format' must be '{RECEIPT_FORMAT}'.")
    try:
        receipt = msgspec.convert(value, Receipt)
    except msgspec.ValidationError as error:
        raise BadReceipt(f"line {line}: The receipt cannot be read ({error}).") from None
    if not is_genuine(receipt):
        raise BadReceipt(f"line {line}: The receipt's signature is not valid; it was altered.")
    return receipt


def read_proof(chunks: Iterable[bytes]) -> ProofFile:
    """Raises BadProof."""
    values = _values(chunks, BadProof(f"The file is larger than any proof, at {_TOO_LARGE}."))
    _, value = next(values, (1, BadRecord("The file is empty, and holds no proof.")))
    if isinstance(value, BadRecord):
        raise BadProof(value.reason.replace("he record", "he proof"))
    found = str(value.get("format"))[:40] if isinstance(value, dict) else ""
    if found not in PROOF_FORMATS:
        if found.startswith("cardtable-proof/"):
            raise BadProof(f"This cardtable cannot read {found!r}; a newer one may.")
        advice = "This is not a proof, whose 'format' would begin 'cardtable-proof/'."
        raise BadProof(_OTHER_FORMATS.get(found, advice))
    if second := next(values, None):
        raise BadProof(f"Something follows the proof, on line {second[0]}; a file holds just one.")
    try:
        proof = msgspec.convert(value, ProofFile)
    except msgspec.ValidationError as error:
        raise BadProof(f"The proof is damaged ({str(error)[:120]}); {AGAIN}.") from None
    # A receipt by itself may have other keys, or none for its format. Nothing in a proof may.
    assert isinstance(value, dict)
    if value.get("receipts", []) != [msgspec.to_builtins(r) for r in proof.receipts]:
        raise BadProof(f"A receipt in the proof is damaged; {AGAIN}.")
    return proof


def _values(chunks: Iterable[bytes], too_large: Exception) -> Iterator[tuple[int, object]]:
    whole = bytearray()
    for chunk in chunks:
        whole += chunk
        if len(whole) > _LARGEST_FILE:
            raise too_large
    return read_values([bytes(whole)])
