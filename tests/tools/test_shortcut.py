import os
import plistlib
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from subprocess import PIPE, STDOUT

import platformdirs
import pytest

from tests.tools.invoking import invoke
from tools.commands import shortcut
from tools.shortcut import linux, macos, parts

WINDOWS = sys.platform == "win32"
AWKWARD = "Zoë 李's (1) & 50% $HOME `x`" + ("" if WINDOWS else ' "a\\b"')
posix_only = pytest.mark.skipif(WINDOWS, reason="It needs /bin/sh.")


@pytest.fixture
def home(tmp_path, monkeypatch):
    home = tmp_path / AWKWARD
    home.mkdir()
    monkeypatch.setattr(platformdirs, "user_applications_path", lambda: home / "menu")
    monkeypatch.setattr(shortcut, "data_folder", lambda: home / "data")
    return home


def from_a_linux_menu(home, programs):
    if not (gio := shutil.which("gio")):
        pytest.skip("GLib's gio is not installed.")
    parts.write_script(programs / "xterm", 'shift; exec "$@"')
    return [gio, "launch", home / "menu" / "cardtable.desktop"]


def from_a_mac(home, programs):
    parts.write_script(programs / "open", '[ "$1 $2" = "-a Terminal" ] && exec "$3"')
    (programs / "dirname").symlink_to(shutil.which("dirname"))
    contents = home / "menu" / "Cardtable.app" / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    assert (contents / "Resources" / info["CFBundleIconFile"]).is_file()
    return [contents / "MacOS" / info["CFBundleExecutable"]]


def from_the_start_menu(home, programs):
    import pythoncom
    from win32com.shell import shell

    link = pythoncom.CoCreateInstance(
        shell.CLSID_ShellLink, None, pythoncom.CLSCTX_INPROC_SERVER, shell.IID_IShellLink
    )
    link.QueryInterface(pythoncom.IID_IPersistFile).Load(str(home / "menu" / "Cardtable.lnk"))
    return f'"{link.GetPath(0)[0]}" {link.GetArguments()}'


SYSTEMS = {linux: from_a_linux_menu, macos: from_a_mac}
if WINDOWS:
    SYSTEMS = {shortcut.system: from_the_start_menu}


@pytest.fixture(params=SYSTEMS, ids=lambda module: module.__name__.split(".")[-1])
def system(request, monkeypatch):
    monkeypatch.setattr(shortcut, "system", request.param)
    return request.param


@contextmanager
def window(system, home):
    """Opens the icon, with pipes for its terminal."""
    programs = home.parent / "programs"
    command = SYSTEMS[system](home, programs)
    env = None if WINDOWS else os.environ | {"PATH": str(programs)}
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": STDOUT}
    with subprocess.Popen(command, cwd=home, env=env, encoding="utf-8", **pipes) as opened:
        yield opened


def shown_up_to_the_pause(opened):
    shown = ""
    while parts.FAILED not in shown:
        line = opened.stdout.readline()
        assert line, shown
        shown += line
    return shown


def test_the_icon_starts_the_host_on_its_database_and_shows_why_it_failed(
    system, home, monkeypatch
):
    (home / "season.db").write_text("Not a database.")
    (home / "tools.py").write_text("print('Not ours.')")
    monkeypatch.chdir(home)
    assert invoke("shortcut", "--db", "season.db").exit_code == 0
    with window(system, home) as opened:
        assert f"{home / 'season.db'} is not a cardtable database" in shown_up_to_the_pause(opened)


def test_the_icon_starts_the_host_on_the_port_that_it_was_given(system, home):
    with socket.create_server(("0.0.0.0", 0)) as taken:
        port = taken.getsockname()[1]
        assert invoke("shortcut", "--db", home / "t.db", "--port", port).exit_code == 0
        with window(system, home) as opened:
            assert f"Port {port} is in use" in shown_up_to_the_pause(opened)


@posix_only
def test_the_window_waits_for_enter_when_python_itself_is_gone(home):
    parts.write_script(home / "start", parts.starting_script([str(home / "python")]))
    pipes = {"stdin": PIPE, "stdout": PIPE, "stderr": STDOUT}
    with subprocess.Popen([home / "start"], encoding="utf-8", **pipes) as opened:
        assert str(home / "python") in shown_up_to_the_pause(opened)
        with pytest.raises(subprocess.TimeoutExpired):
            opened.wait(0.2)
        opened.communicate("\n")
    assert opened.returncode == 1


def test_the_window_closes_when_the_host_stops_cleanly(system, home):
    (home / "menu").mkdir()
    system.add(home / "menu", home / "data", [sys.executable, "-c", "print('Stopped.')"])
    with window(system, home) as opened:
        assert opened.stdout.read() == "Stopped.\n"


def test_removing_the_icon_leaves_the_database_and_nothing_else(system, home):
    for _ in range(2):
        assert invoke("shortcut").exit_code == 0
    (db := home / "data" / "cardtable.db").parent.mkdir(exist_ok=True)
    db.write_text("The season")
    assert "Removed" in invoke("shortcut", "--remove").stdout
    assert list(home.glob("*/*")) == [db]
    assert "no icon" in invoke("shortcut", "--remove").stdout
