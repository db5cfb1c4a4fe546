import logging
from contextlib import AsyncExitStack

import pytest

from tests.club import hosting


@pytest.fixture
async def open_club(tmp_path, caplog):
    """Takes any of the host's limits and waits. A bug that the host logs fails the test."""
    async with AsyncExitStack() as stack:
        yield lambda **settings: stack.enter_async_context(hosting(tmp_path / "t.db", **settings))
    assert not [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]


@pytest.fixture
async def club(open_club):
    return await open_club()
