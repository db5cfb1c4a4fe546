"""A link in the Start menu."""

import os
import struct
from pathlib import Path

import pythoncom
from win32com.shell import shell

from tools.shortcut.parts import FAILED, ICON, NAME, SUMMARY

_LINK, _ICON = f"{NAME}.lnk", "icon.ico"
# `errorlevel N` means N or more, and a crash's status is negative. Wine 8 cannot do `||`.
_EXIT_ON_SUCCESS = "(if errorlevel 0 if not errorlevel 1 exit)"


def add(menu: Path, data: Path, command: list[str]) -> Path:
    data.mkdir(parents=True, exist_ok=True)
    (data / _ICON).write_bytes(_as_ico(ICON.read_bytes()))
    # A batch file would be read in the console's code page, which may lack the letters of a path.
    line = " ".join(f'"{word}"' for word in command)
    link = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.SetPath(os.environ["COMSPEC"])
    link.SetArguments(f'/d /s /c "{line} & {_EXIT_ON_SUCCESS} & echo. & echo {FAILED} & pause"')
    link.SetWorkingDirectory(str(Path.home()))
    link.SetDescription(SUMMARY)
    link.SetIconLocation(str(data / _ICON), 0)
    try:
        link.QueryInterface(pythoncom.IID_IPersistFile).Save(str(menu / _LINK), True)
    except pythoncom.com_error as error:
        raise OSError(None, error.strerror.rstrip("."), str(menu / _LINK)) from None
    return menu / _LINK


def remove(menu: Path, data: Path) -> bool:
    found = (menu / _LINK).exists()
    (menu / _LINK).unlink(missing_ok=True)
    (data / _ICON).unlink(missing_ok=True)
    return found


def _as_ico(png: bytes) -> bytes:
    """A directory of one image, whose width and height of 0 mean 256."""
    return struct.pack("<3H4B2H2I", 0, 1, 1, 0, 0, 0, 0, 1, 32, len(png), 22) + png
