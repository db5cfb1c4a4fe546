import pytest


@pytest.fixture
def brief_search(monkeypatch):
    """Master stops after one short heat, which is a small part of its work."""
    monkeypatch.setattr("engine.bots.president.master.PLAYOUTS", 1)
    monkeypatch.setattr("engine.bots.president.master.WORLDS_PER_CHAIN", 16)
