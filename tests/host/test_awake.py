import os
import subprocess
import sys
import time

import pytest

from host.runtime.awake import StayAwake


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a call for it, not a program")
def test_the_systems_inhibitor_runs_for_as_long_as_it_is_wanted(tmp_path, monkeypatch):
    notes, inhibitor = tmp_path / "notes", tmp_path / "caffeinate"
    inhibitor.write_text(f'#!/bin/sh\necho held >>"{notes}"\n"$2"\necho freed >>"{notes}"\n')
    inhibitor.chmod(0o755)
    notes.touch()
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)

    def noted(words):
        while len(notes.read_text().split()) < words:
            time.sleep(0.01)
        return notes.read_text().split()

    awake = StayAwake()
    awake.set(True)
    awake.set(True)
    assert noted(1) == ["held"]
    awake.set(False)
    assert noted(2) == ["held", "freed"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has a call for it, not a program")
def test_the_inhibitor_has_no_terminal_on_which_to_ask_for_a_password(tmp_path):
    notes, inhibitor = tmp_path / "notes", tmp_path / "systemd-inhibit"
    inhibitor.write_text(f'#!/bin/sh\n(: </dev/tty) && echo asked >"{notes}" || : >"{notes}"\n')
    inhibitor.chmod(0o755)
    program = """
import os; os.login_tty(os.openpty()[1])
from host.runtime.awake import StayAwake
awake = StayAwake(); awake.set(True); os.wait()"""
    subprocess.run([sys.executable, "-c", program], env={"PATH": str(tmp_path)}, check=True)
    assert notes.read_text() == ""
