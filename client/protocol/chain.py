"""The signatures that bind a log, as the host makes them and a guest checks them."""

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from msgspec import Struct

RECEIPT_FORMAT = "cardtable-receipt/1"


class Receipt(Struct, frozen=True, kw_only=True):
    """A host's signed word that a match's log once ended like this. Bytes are in hex."""

    format: str = RECEIPT_FORMAT
    host: str
    match: int
    version: int
    head: str
    signature: str

    @property
    def plain(self) -> "Receipt":
        """Without what a device keeps beside it."""
        return Receipt(**{name: getattr(self, name) for name in Receipt.__struct_fields__})


def head_claim(stream: int, version: int, head: bytes) -> bytes:
    """What the host signs."""
    return f"cardtable/head/1|{stream}|{version}|{head.hex()}".encode()


def is_signed(public_key: bytes, signature: bytes, claim: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(public_key).verify(signature, claim)
    except (InvalidSignature, ValueError):
        return False
    return True
