import pytest


@pytest.fixture
def brief_search(monkeypatch):
    """Master stops after one short batch, which is a small part of its work."""
    monkeypatch.setattr("engine.bots.president.search.master.PLAYOUTS", 1)
    monkeypatch.setattr("engine.bots.president.search.master.DEALS_PER_CHAIN", 16)
