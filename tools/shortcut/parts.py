"""What every system's shortcut is made of."""

import os
import shlex
from pathlib import Path

NAME = "Cardtable"
SUMMARY = "Host President and Spades for friends"
ICON = Path(__file__).with_name("icon.png")
"""256 pixels square."""
FAILED = "Cardtable could not go on. The reason is above."


def write_script(file: Path, text: str) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(os.fsencode(f"#!/bin/sh\n{text}"))
    file.chmod(0o755)


def starting_script(command: list[str]) -> str:
    return f"""\
# Ctrl-C is for the host. If it ended this shell, the window would close on a host still stopping.
trap : INT
{shlex.join(command)} && exit
printf '\\n%s\\nPress Enter to close this window.\\n' {shlex.quote(FAILED)}
read -r _
exit 1
"""
