"""Choosing, saving and reading a table's rules."""

from client.protocol import requests as ask
from tests.client.terminal.seeing import joining


async def test_a_preset_is_adjusted_without_a_clash_saved_and_read_by_a_watcher(club):
    async with joining(club.invite, "Ana") as ana:
        await ana.sees("No table is open yet")
        await ana.press("n", "right", "down", "left", "left", "down", *["right"] * 3)
        await ana.sees("(?s)Rules +◂ Cutthroat ▸.*Four players, and no partners")
        await ana.press(*["down"] * 4, "enter", "down", "down", "left")
        await ana.sees("(?s)Bidding +◂ Whiz ▸.*Suicide needs partners")
        await ana.click("Save these rules")
        await ana.sees("What are these rules called")
        await ana.press(*"[b]Us", "enter")
        await ana.sees(r"Rules +◂ \[b\]Us ▸")
        await ana.press("s")
        await ana.sees(r"(?s)Spades, \[b\]Us.*• There are no partners.*• You must bid")

    (bo,) = await club.seated("Bo", nil_value=50)
    cy = await club.guest("Cy")
    await cy.request(ask.Watch(bo.table["id"]))
    await cy.hang_up()
    async with joining(club.invite, keyring=cy.keyring) as watcher:
        await watcher.sees("A nil wins or loses 50")
