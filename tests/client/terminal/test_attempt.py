"""Nothing spends or unranks a Daily attempt without asking."""

from client.protocol import requests as ask
from tests.client.terminal.seeing import joining


async def test_a_guest_is_asked_before_a_friends_daily_spends_their_attempt(club):
    (ana,) = await club.seated("Ana", mode="daily", start=False)
    await ana.agree()
    async with joining(club.invite, "Bo", table=1) as bo:
        await bo.sees("(?s)Use your one attempt.*With Ana at the table")
        assert await ana.refusal(ask.Start()) == "daily"
        await bo.press("enter")
        await ana.sees(lambda screen: not screen["table"]["seats"][1]["player"])

        cy = club.visit()
        await cy.insist(ask.Name("Cy"))
        await cy.request(ask.Sit(1))
        await bo.sees("Waiting for Cy to agree")
        await cy.request(ask.Leave())
        await bo.click(r"Cedar \(free")
        await bo.click("Yes, use my attempt")
        await bo.sees("Waiting for Ana to start")
        assert await ana.refusal(ask.Start()) is None


async def test_help_asks_first_only_while_the_attempt_is_ranked(club):
    (opener,) = await club.seated("Ana", mode="daily")
    await opener.my_turn()
    await opener.hang_up()
    async with joining(club.invite, keyring=opener.keyring) as ana:
        await ana.click("Hint")
        await ana.click("No, go back")
        await ana.press("m")
        await ana.click("Let a bot stand in for anyone")
        await ana.sees("attempt is not ranked")
        await ana.press("escape", "h")
        await ana.sees("no longer ranked")
        assert ana.app.stay.screen.table.seats[0].attempt == "ranked"
        await ana.press("down", "enter")
        await ana.sees("Hint: ")
        await ana.press("h")
        assert "no longer ranked" not in ana.text
