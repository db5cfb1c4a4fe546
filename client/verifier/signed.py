"""Holding a log to what its host signed: the signatures in it, and guests' receipts."""

from collections.abc import Iterable, Iterator

from client.keyring import KeptReceipt
from client.protocol.chain import RECEIPT_FORMAT, Receipt, head_claim, is_signed
from client.protocol.replies import Proof, ProofEvent
from engine.log.rows import Damaged, Head, Row, event_hash

CAUSES = "either the host was restored from a backup, or its log was cut"


def chained(head: Head, events: Iterable[ProofEvent]) -> Iterator[Row]:
    """The rows that these events make after that head."""
    previous = head.hash
    for version, e in enumerate(events, head.version + 1):
        fields = (head.stream, version, e.name, e.schema, e.at, e.cause, e.data)
        previous = event_hash(previous, e.salt, *fields)
        yield Row(*fields, e.salt, previous)


def is_signed_row(key: bytes, signature: bytes | None, row: Row) -> bool:
    return is_signed(key, signature or b"", head_claim(row.stream, row.version, row.hash))


def check_signature(key: bytes, signature: bytes | None, row: Row) -> None:
    if not is_signed_row(key, signature, row):
        raise Damaged(row.stream, row.version, "the host's signature of it is missing or wrong")


def receipt_for(host: str, match: int, part: Proof, tag: str | None = None) -> KeptReceipt | None:
    """None unless the host's signature covers the part's events."""
    rows = list(chained(Head(match, part.first - 1, part.previous), part.events))
    if not (rows and is_signed_row(bytes.fromhex(host), part.signature, rows[-1])):
        return None
    head, signature = rows[-1].hash.hex(), part.signature.hex()
    return KeptReceipt(
        host=host, match=match, version=rows[-1].version, head=head, signature=signature, tag=tag
    )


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
        raise Damaged(*where, f"it has a receipt, and the log no longer has it; {CAUSES}")
    if logged != bytes.fromhex(receipt.head):
        raise Damaged(*where, f"it differs from its receipt; {CAUSES} and rewritten")
