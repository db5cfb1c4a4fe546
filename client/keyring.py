"""What a client keeps between runs: its key, each host's way back in, its shuffles and receipts."""

import os
from collections.abc import Callable
from pathlib import Path

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from msgspec import Struct

from client.link import Shut
from client.protocol.chain import Receipt

_SHUFFLES_KEPT = 100


class Pledge(Struct, frozen=True):
    """This client's part in one match's shuffle."""

    value: str
    shown: tuple[str | None, ...] | None = None
    """The host's commitment and then each seat's, as they stood when the value was revealed."""


class KeptReceipt(Receipt, frozen=True, kw_only=True):
    tag: str | None = None
    """Of its match, whose number a restore can give to another. Older receipts have none."""


class _Kept(Struct):
    """A reader passes over the keys that it does not know, so one may be added with a default."""

    device: bytes
    format: str = "cardtable-keys/1"
    psks: dict[str, bytes] = {}
    """By the host's key, in hex."""
    pledges: dict[str, Pledge] = {}
    """By the match's tag."""


class Keyring:
    """With no folder, it lasts only as long as the program."""

    def __init__(self, folder: Path | None, random: Callable[[int], bytes] = os.urandom) -> None:
        self.receipts: list[KeptReceipt] = []
        self.folder = folder
        if folder and (file := folder / "keys.json").exists():
            try:
                self._kept = msgspec.json.decode(file.read_bytes(), type=_Kept)
                self.device = Ed25519PrivateKey.from_private_bytes(self._kept.device)
            except (msgspec.DecodeError, ValueError):
                raise Shut(f"{file} is damaged; name another folder with --keys.") from None
        else:
            self._kept = _Kept(random(32))
            self.device = Ed25519PrivateKey.from_private_bytes(self._kept.device)
            self._save()

    def _save(self) -> None:
        if self.folder:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            partial = self.folder / f"keys.{os.getpid()}.partial"
            with open(
                partial, "wb", opener=lambda path, flags: os.open(path, flags, 0o600)
            ) as file:
                file.write(msgspec.json.encode(self._kept))
                file.flush()
                os.fsync(file.fileno())
            partial.replace(self.folder / "keys.json")

    def psk_for(self, host_key: bytes) -> bytes | None:
        return self._kept.psks.get(host_key.hex())

    def keep_psk(self, host_key: bytes, psk: bytes) -> None:
        if self.psk_for(host_key) != psk:
            self._kept.psks[host_key.hex()] = psk
            self._save()

    def pledge(self, tag: str) -> Pledge | None:
        return self._kept.pledges.get(tag)

    def keep_pledge(self, tag: str, pledge: Pledge) -> None:
        pledges = self._kept.pledges | {tag: pledge}
        self._kept.pledges = dict(list(pledges.items())[-_SHUFFLES_KEPT:])
        self._save()

    def receipts_file(self, signing_key: str) -> Path | None:
        """One for each host, since an audit takes another host's receipt for a fault."""
        return (
            self.folder and self.folder / f"receipts-{bytes.fromhex(signing_key)[:4].hex()}.jsonl"
        )

    def keep_receipt(self, receipt: KeptReceipt) -> None:
        self.receipts.append(receipt)
        if path := self.receipts_file(receipt.host):
            with path.open("ab") as file:
                file.write(msgspec.json.encode(receipt) + b"\n")

    def receipts_of(self, signing_key: str) -> tuple[list[KeptReceipt], int]:
        """Those of every run, and how many lines of their file are damaged. Raises OSError."""
        path, receipts, damaged = self.receipts_file(signing_key), [], 0
        for line in path.read_bytes().split(b"\n") if path and path.exists() else ():
            try:
                receipts.append(msgspec.json.decode(line, type=KeptReceipt))
            except (msgspec.DecodeError, UnicodeError):
                damaged += bool(line.strip())
        kept = dict.fromkeys([*receipts, *self.receipts])
        return [receipt for receipt in kept if receipt.host == signing_key], damaged
