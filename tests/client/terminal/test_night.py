import asyncio

from client.protocol import requests as ask
from engine.bots import roster
from tests.client.terminal.seeing import joining
from tests.night_club import at_stage, gathered, play, start


async def let_a_bot_play(terminal):
    await terminal.sees("Hand 1 of 1|Round 1 of 1")
    await terminal.press("m")
    await terminal.click("Let a bot play for me")
    await terminal.sees("Back to the night")
    await terminal.press("enter")


async def test_a_guest_signs_in_is_taken_to_their_table_and_sees_who_won(club):
    guests = await gathered(club, 4, sittings=1)
    async with joining(club.invite, "Ana") as ana:
        await ana.click("Sign in")
        await ana.sees("You are signed in. Guest 0 makes the draw next.")
        await ana.sees("5 players signed in")
        await guests[0].request(ask.MakeDraw(guests[0].screen["night"]["id"]))
        await ana.sees(r"You are at table [12], with [\w ]+, against [\w ]+ and [\w ]+\.")
        await start(guests)
        await asyncio.gather(play(guests), let_a_bot_play(ana))
        night = await guests[0].sees(at_stage("finished"))
        await ana.sees(f"The night is over. Won by {night['winners'][0]}")
        await ana.sees(r"Ana +40\.0%")
        await ana.press("r")
        await ana.sees("Sitting 1")
        await ana.click("Table 2")
        await ana.sees("Hand 1")


async def test_a_night_is_opened_run_and_ended_from_a_terminal(club):
    async with joining(club.invite, "Ana") as ana:
        await ana.click("Open a card night")
        await ana.sees(r"about \d+ minutes")
        await ana.press("s")
        await ana.click("Make the draw")
        await ana.click("Start sitting 1")
        await ana.sees("Round 1 of 3")
        await ana.press("m")
        await ana.click("The night")
        await ana.sees("Table 1 .* round 1 of 3")
        await ana.press("m")
        await ana.click("End the night")
        await ana.sees("No, go back")
        await ana.press("down", "enter")
        await ana.sees("The night is over")


async def test_a_past_duplicate_deal_is_compared_across_the_tables(club, monkeypatch):
    monkeypatch.setattr(roster, "find_spec", lambda name: None)  # Sharps play par, and sooner.
    guests = await gathered(club, 1, sittings=1, duplicate=True)
    await start(guests)
    await play(guests)
    await guests[0].sees(at_stage("finished"))
    async with joining(club.invite, "Ana") as ana:
        await ana.click("Past nights")
        await ana.click("Won by Guest 0")
        await ana.click("Compare hand 1")
        await ana.sees(r"same cards.\s+Table 1 +Guest 0 .* -?\d+ · -?\d+\s+Par .* -?\d+ · -?\d+")
