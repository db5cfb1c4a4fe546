import os
import shutil

import pytest

from tests.commands import run
from tests.playing import FIXTURES

SLOW = {"textual", "rich", "numba", "aiohttp", "platformdirs"}


@pytest.mark.parametrize(
    ("words", "also_needless"),
    [
        (["matches"], {"engine.record_file"}),
        (["export"], {"engine.record_file"}),
        (["replay", 1], {"engine.record_file"}),
        (["replay", FIXTURES / "release-1" / "records.jsonl"], {"sqlite_utils", "cryptography"}),
    ],
)
def test_looking_back_imports_no_slow_library_that_it_can_do_without(
    words, also_needless, tmp_path
):
    db = shutil.copy(FIXTURES / "release-1" / "host.db", tmp_path)
    done = run(*words, "--db", db, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split()[-1] for line in done.stderr.splitlines()}
    assert done.stdout and "click" in imported
    assert not imported & (SLOW | also_needless)
