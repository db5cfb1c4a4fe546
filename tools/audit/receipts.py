"""Reading guests' receipts, and holding the log to them."""

from collections.abc import Iterable, Iterator

import msgspec
from sqlite_utils import Database

from client.protocol.chain import RECEIPT_FORMAT, Receipt, head_claim, is_signed
from engine.record import BadRecord
from engine.record_file import read_values
from host.log.rows import Damaged


class BadReceipt(Exception):
    """The file is at fault, and not the log."""


def read_receipts(chunks: Iterable[bytes]) -> Iterator[Receipt]:
    """Each receipt, with its own signature checked. Raises BadReceipt."""
    line = 0
    for line, value in read_values(chunks):
        if isinstance(value, BadRecord):
            raise BadReceipt(f"line {line}: {value.reason}")
        if not isinstance(value, dict) or value.get("format") != RECEIPT_FORMAT:
            raise BadReceipt(f"line {line}: A receipt's 'format' must be '{RECEIPT_FORMAT}'.")
        try:
            receipt = msgspec.convert(value, Receipt)
            key, head, signature = map(
                bytes.fromhex, (receipt.host, receipt.head, receipt.signature)
            )
        except (msgspec.ValidationError, ValueError) as error:
            raise BadReceipt(f"line {line}: The receipt cannot be read ({error}).") from None
        if not is_signed(key, signature, head_claim(receipt.match, receipt.version, head)):
            raise BadReceipt(f"line {line}: The receipt's signature is not valid; it was altered.")
        yield receipt
    if not line:
        raise BadReceipt("line 1: The file holds no receipt.")


def check_receipt(db: Database, signing_key: str, receipt: Receipt) -> None:
    """The chain must already have been checked, so that a head vouches for all before it."""
    where = (receipt.match, receipt.version)
    if receipt.host.lower() != signing_key:
        raise Damaged(*where, "its receipt is another host's, or this log's key has been replaced")
    row = db.execute("SELECT hash FROM events WHERE stream = ? AND version = ?", where).fetchone()
    if row is None:
        raise Damaged(*where, "the host signed a receipt for it, and the log no longer has it")
    if row[0] != bytes.fromhex(receipt.head):
        raise Damaged(*where, "it differs from the host's receipt, so the match has been rewritten")
