"""A terminal draws no pictures, and is not disturbed by them."""

from client.protocol import requests as ask
from tests.client.terminal.seeing import joining


async def test_a_face_and_a_reaction_leave_an_open_menu_open(club):
    ana, bo = await club.seated("Ana", "Bo")
    await bo.hang_up()
    async with joining(club.invite, keyring=bo.keyring) as terminal:
        await terminal.sees("Hand 1")
        await terminal.press("m")
        await terminal.sees("Pause")
        await ana.request(ask.ChooseFace("fox"))
        await ana.request(ask.React("wow"))
        await terminal.click("Pause")
        await ana.sees(lambda screen: screen["table"]["paused_by"] == "Bo")
