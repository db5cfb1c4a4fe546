"""An application bundle that has Terminal run the host."""

import plistlib
import shutil
import struct
from pathlib import Path

from tools.shortcut.parts import ICON, NAME, starting_script, write_script

_BUNDLE = f"{NAME}.app"
# Unlike AppleScript, `open` needs no permission to control Terminal.
_OPEN = f'exec open -a Terminal "$(dirname "$0")/../Resources/{NAME}.command"\n'
_INFO = {
    "CFBundleName": NAME,
    "CFBundleIdentifier": "local.cardtable.host",
    "CFBundlePackageType": "APPL",
    "CFBundleExecutable": NAME,
    "CFBundleIconFile": "icon.icns",
    # A script names no processor, and could be taken for an Intel program that needs Rosetta.
    "LSArchitecturePriority": ["arm64", "x86_64"],
}


def add(menu: Path, data: Path, command: list[str]) -> Path:
    contents = menu / _BUNDLE / "Contents"
    write_script(contents / "MacOS" / NAME, _OPEN)
    write_script(contents / "Resources" / f"{NAME}.command", starting_script(command))
    (contents / "Resources" / "icon.icns").write_bytes(
        _block(b"icns", _block(b"ic08", ICON.read_bytes()))
    )
    (contents / "Info.plist").write_bytes(plistlib.dumps(_INFO))
    return menu / _BUNDLE


def remove(menu: Path, data: Path) -> bool:
    if found := (menu / _BUNDLE).exists():
        shutil.rmtree(menu / _BUNDLE)
    return found


def _block(kind: bytes, body: bytes) -> bytes:
    """Of an .icns file, in which `ic08` is a PNG of 256 pixels."""
    return struct.pack(">4sI", kind, 8 + len(body)) + body
