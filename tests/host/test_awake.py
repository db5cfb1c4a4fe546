import os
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
