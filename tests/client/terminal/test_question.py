"""Asking the table, and being asked."""

from client.protocol import requests as ask
from tests.client.terminal.seeing import joining


async def test_a_question_closes_the_menu_counts_down_and_is_answered_with_one_key(club):
    ana, bo, cy = await club.seated("Ana", "Bo", "Cy")
    await bo.hang_up()
    async with joining(club.invite, keyring=bo.keyring) as terminal:
        await terminal.sees("Hand 1")
        await terminal.press("m")
        await terminal.sees("Pause")
        await ana.request(ask.Abandon())
        found = await terminal.sees(r"(?s)Ana asks to end.*you and Cy to answer \((\d+) s\)")
        await terminal.sees(rf"\((?!{found[1]})1?\d s\)")
        await terminal.press("n")
        await terminal.sees("You said no. The match goes on.")

        await cy.request(ask.Abandon())
        await terminal.sees("Cy asks")
        await terminal.press("y", "y")
        await terminal.sees("Play waits for Ana to answer")
        await ana.request(ask.Answer(2, yes=True))
        await terminal.sees("Cy ended the match")


async def test_an_asker_is_told_what_leaving_costs_and_why_they_cannot_ask(club):
    ana, bo = await club.seated("Ana", "Bo")
    await ana.hang_up()
    async with joining(club.invite, keyring=ana.keyring) as terminal:

        async def ask_to_end():
            await terminal.press("m")
            await terminal.click("Leave ")
            await terminal.sees(r"loss\W+still\W+counts")
            await terminal.click("Ask to end the match ")

        await terminal.sees("Hand 1")
        await bo.request(ask.Presence(here=False))
        await ask_to_end()
        await terminal.sees("Bo is away, and cannot be asked")
        await bo.request(ask.Presence(here=True))
        await ask_to_end()
        await terminal.sees("You ask to end the match")
        await bo.request(ask.Answer(1, yes=False))
        await terminal.sees("Bo said no")
        await ask_to_end()
        await terminal.sees("ask again after your next move")


async def test_one_key_asks_to_take_back_a_move_and_one_allows_anothers(club):
    ana, bo = await club.seated("Ana", "Bo")
    await ana.my_turn()
    await ana.move("bid 3")
    await bo.hang_up()
    async with joining(club.invite, keyring=bo.keyring) as terminal:
        await terminal.sees("Hand 1")
        await ana.request(ask.Undo())
        await terminal.sees("Ana asks to take back a move")
        await terminal.press("y")
        await terminal.sees("Ana took back a move")
        await ana.my_turn()
        await ana.move("bid 4")
        await terminal.sees("bid 4")
        await terminal.press("enter", "enter")
        await terminal.sees("Undo")
        await terminal.press("u")
        await terminal.sees("You ask to take back a move")
        await ana.request(ask.Answer(2, yes=True))
        await terminal.sees("You took back a move")
        assert ana.view["bids"] == [4, None, None, None]
