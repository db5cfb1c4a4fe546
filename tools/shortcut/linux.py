"""A desktop entry, as freedesktop.org specifies it."""

import os
import re
from pathlib import Path

from tools.shortcut.parts import ICON, NAME, SUMMARY, starting_script, write_script

_ENTRY, _SCRIPT = "cardtable.desktop", "start-host.sh"


def add(menu: Path, data: Path, command: list[str]) -> Path:
    # Launchers and terminals each split a command in their own way, so they get only a file's name.
    write_script(data / _SCRIPT, starting_script(command))
    entry = f"""\
[Desktop Entry]
Type=Application
Name={NAME}
Comment={SUMMARY}
Icon={_value(str(ICON))}
Exec=/bin/sh {_value(_argument(str(data / _SCRIPT)))}
Terminal=true
Categories=Game;CardGame;
"""
    (menu / _ENTRY).write_bytes(os.fsencode(entry))
    return menu / _ENTRY


def remove(menu: Path, data: Path) -> bool:
    found = (menu / _ENTRY).exists()
    (menu / _ENTRY).unlink(missing_ok=True)
    (data / _SCRIPT).unlink(missing_ok=True)
    return found


def _argument(text: str) -> str:
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", text).replace("%", "%%") + '"'


def _value(text: str) -> str:
    return text.replace("\\", "\\\\").replace("\n", "\\n")
