"""Reading guests' receipts, and holding the log to them."""

from collections.abc import Iterable, Iterator

import msgspec

from client.proof import PROOF_FORMAT
from client.protocol.chain import RECEIPT_FORMAT, Receipt, head_claim, is_signed
from engine.log.rows import Damaged
from engine.record import BadRecord
from engine.record_file import read_values


class BadReceipt(Exception):
    """The file is at fault, and not the log."""


def read_receipts(chunks: Iterable[bytes]) -> Iterator[Receipt]:
    """Each receipt, loose or in a proof, with its own signature checked. Raises BadReceipt."""
    line = 0
    for line, value in read_values(chunks):
        if isinstance(value, BadRecord):
            raise BadReceipt(f"line {line}: {value.reason}")
        if isinstance(value, dict) and value.get("format") == PROOF_FORMAT:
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


def is_genuine(receipt: Receipt) -> bool:
    try:
        key, head, signature = map(bytes.fromhex, (receipt.host, receipt.head, receipt.signature))
    except ValueError:
        return False
    claim = head_claim(receipt.match, receipt.version, head)
    return receipt.format == RECEIPT_FORMAT and is_signed(key, signature, claim)


def check_receipt(signing_key: str, receipt: Receipt, logged: bytes | None) -> None:
    """`logged` is the hash at the receipt's place, in a chain that has been checked."""
    where = (receipt.match, receipt.version)
    if receipt.host.lower() != signing_key:
        raise Damaged(*where, "its receipt is another host's, or this log's key has been replaced")
    if logged is None:
        raise Damaged(*where, "the host signed a receipt for it, and the log no longer has it")
    if logged != bytes.fromhex(receipt.head):
        raise Damaged(*where, "it differs from the host's receipt, so the match has been rewritten")
