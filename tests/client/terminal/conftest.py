import pytest

from tests.club import hosting


@pytest.fixture
async def club(tmp_path):
    # With no pause at all, a table would not wait for its score to be read.
    async with hosting(tmp_path / "t.db", pace=0.001) as club:
        yield club
