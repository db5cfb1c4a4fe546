import asyncio

from client.protocol import requests as ask
from engine.bots import roster
from engine.match import scores
from tests.client.terminal.seeing import joining
from tests.night_club import at_stage, by_table, gathered, play, start


async def let_a_bot_play(terminal):
    await terminal.sees("Hand 1 of 1|Round 1 of 1")
    await terminal.press("m")
    await terminal.click("Let a bot play for me")
    await terminal.sees("Back to the night")
    assert "Next match" not in terminal.text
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
        await ana.sees("you are not ranked")
        await guests[0].request(ask.AddSitting(night["id"]))
        await ana.sees("A sitting was added. The night now ends after sitting 2.")
        await guests[0].request(ask.HandOn(night["id"], ana.app.stay.screen.me.player))
        await ana.sees("You are now the organiser")
        await ana.press("r")
        await ana.sees("(?s)Sitting 1.*Ana's")  # The row may have no room for "stand-in".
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


async def test_a_duplicate_result_waits_for_every_table_and_the_replay_agrees(club, monkeypatch):
    monkeypatch.setattr(roster, "find_spec", lambda name: None)
    # As if every table made the same, so the match is a draw whoever has the most points.
    monkeypatch.setattr(scores, "_lead", lambda points, side: 0)
    guests = await gathered(club, 5, game="president", sittings=1, duplicate=True, largest=4)
    await start(guests)
    own, others = by_table(guests)
    await play(own)
    await own[0].hang_up()
    async with joining(club.invite, keyring=own[0].keyring) as terminal:
        await terminal.sees("Who won waits until")
        await play(others)
        await terminal.sees(r"(?s)The match is a draw.*Duplicate: Guest \d 50%")
        await terminal.press("enter")
        await terminal.sees("The night is over")
        await terminal.press("r")
        await terminal.click("Table 1.*50% · 50%")
        await terminal.sees("Round 1 of 1")
        await terminal.press("end")
        await terminal.sees(r"(?s)Duplicate: Guest \d 50%.*\bdrawn?\b")
