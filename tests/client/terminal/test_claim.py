"""Claiming the rest of the tricks."""

from tests.client.terminal.seeing import joining
from tests.host.test_claims import SURE, at_the_first_lead, deal


async def test_a_claim_is_offered_and_then_shown_with_the_cards(club, monkeypatch):
    deal(monkeypatch, SURE)
    ana, _ = await at_the_first_lead(club)
    await ana.hang_up()
    async with joining(club.invite, keyring=ana.keyring) as terminal:
        await terminal.sees("You can take all the rest")
        await terminal.press("o", "o")
        await terminal.sees(r"(?s)Ana claimed the rest with K♥ A♥ 4♠.*Bo \d.*win the match")
