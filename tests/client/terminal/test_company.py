"""Getting in, and sharing a table with other people."""

import pytest

from client.protocol import requests as ask
from tests.client.terminal.seeing import at_a_match, joining
from tests.tools.invoking import invoke


def digits_on(found):
    return found[0].replace(" ", "")


async def test_a_bare_address_knocks_and_shows_the_owners_digits(club):
    owner = await club.guest("Olga", club.owner_link)
    async with joining(club.address, "Bo") as bo:
        shown = digits_on(await bo.sees(r"\d{3} \d{3}"))
        (knock,) = await owner.sees(lambda screen: screen["knocks"])
        assert (knock["name"], knock["digits"]) == ("Bo", shown)

        await club.restart()
        (knock,) = await owner.sees(lambda s: [k for k in s["knocks"] if k["digits"] != shown])
        await bo.sees(f"{knock['digits'][:3]} {knock['digits'][3:]}")
        await owner.request(ask.Admit(knock["id"]))
        await bo.sees("Hello, Bo")


async def test_a_declined_knock_ends_the_program_with_the_reason(club):
    owner = await club.guest("Olga", club.owner_link)
    async with joining(club.address, "Bo") as bo:
        (knock,) = await owner.sees(lambda screen: screen["knocks"])
        await owner.request(ask.Decline(knock["id"]))
        assert await bo.ended() == "The host's owner did not let you in."


async def test_the_owner_links_a_knocking_device_to_its_player(club):
    bo = await club.guest("Bo")
    async with joining(club.owner_link, "Olga") as olga:
        phone = await club.guest(link=club.address)
        digits = await phone.knock("Bo", "me")
        await olga.click("Someone claims to be Bo")
        assert digits_on(await olga.sees(r"\d{3} \d{3}")) == digits
        await olga.sees("(?s)Bo is connected on another device.*Turn them away.*Link this")
        await olga.click("Link this device to Bo")
        assert await phone.sees(lambda screen: screen["me"]["player"]) == bo.player


@pytest.mark.parametrize(("choice", "claimed"), [("someone else", False), ("That is me", True)])
async def test_a_knock_with_a_known_name_says_who_it_is(club, choice, claimed):
    owner = await club.guest("Olga", club.owner_link)
    async with joining(club.address, "Olga") as second:
        await second.click(choice)
        await second.sees("cardtable invite --owner")
        (knock,) = await owner.sees(lambda screen: screen["knocks"])
        assert (bool(knock["player"]), knock["owner"]) == (claimed, claimed)


async def test_a_second_device_takes_the_seat_with_one_key_and_is_told_if_unlinked(club):
    first = await club.guest("Olga", club.owner_link)
    async with joining(club.address, "Olga") as second:
        await second.click("That is me")
        (knock,) = await first.sees(lambda screen: screen["knocks"])
        await first.request(ask.Admit(knock["id"], knock["player"]))
        await club.seated(first)
        await second.sees("Your seat is being played on another device")
        await first.request(ask.Presence(here=False))
        await second.sees("Your seat is waiting for you")
        await second.press("o")
        await second.sees("Hand 1")
        await first.request(ask.Unlink((await first.request(ask.ListDevices()))[1]["id"]))
        assert "its owner has unlinked" in await second.ended()


@pytest.mark.parametrize(
    ("choice", "outcome"), [("add a number", "Hello, ana 2"), ("That is me", r"\d{3} \d{3}")]
)
async def test_a_taken_name_is_numbered_or_knocked_for(club, choice, outcome):
    await club.guest("Ana")
    async with joining(club.invite, "ana") as second:
        await second.click(choice)
        await second.sees(outcome)


async def test_markup_and_escape_codes_from_the_host_stay_text(club):
    (eve,) = await club.seated("Eve", start=False)
    # A host cleans names, so this one plays a host that does not.
    club.server.host.directory.people.names[eve.player] = "[/b][@click]\x1b[2J\u202e"
    shown = r"\[/b\]\[@click\]\[2J"
    async with joining(club.invite, "[red]:cat:") as bo:
        await bo.sees(r"Hello, \[red\]:cat:")
        await bo.click(shown)
        await bo.sees(f"Waiting for {shown} to start")
        await eve.request(ask.Start())
        await bo.sees(f"Waiting for {shown}…")
        await eve.request(ask.Pause())
        await bo.sees(f"Paused by {shown}")
        assert not {"\x1b", "\u202e"} & set(bo.text)
        await bo.press("o")
        await eve.sees(lambda screen: not screen["table"]["paused_by"])


async def test_the_leader_sets_levels_and_partners(club):
    async with joining(club.invite, "Ana") as ana:
        await ana.click("Open a new table")
        await ana.click("(?<=President )▸")
        await ana.sees("◂ Spades ▸")
        await ana.press("s")
        await ana.sees("Start the match")
        bo = await club.guest("Bo")
        await bo.request(ask.Sit(1))
        await ana.click("Bo ")
        await ana.click("Swap with Cedar")
        await ana.sees("Ana .* with Bo")
        await ana.click("(?<=steady )▸")
        await bo.sees(lambda screen: screen["table"]["seats"][1]["level"] == "sharp")
        assert [seat["name"] for seat in bo.table["seats"]] == ["Ana", "Birch", "Bo", "Dune"]

        await ana.press("i")
        await ana.sees("█▀▀▀█|▄▄▄▄▄")
        assert club.invite in "".join(ana.text.split())


async def test_start_asks_before_it_deals_in_someone_who_is_away(club):
    opener, bo = await club.seated("Ana", "Bo", start=False)
    for guest in (opener, bo):
        await guest.hang_up()
    async with joining(club.invite, keyring=opener.keyring) as ana:
        await ana.sees("Bo +away")
        await ana.press("s")
        await ana.click("Deal them in")
        await ana.sees("Hand 1")


async def test_a_latecomer_gets_a_bots_seat_and_a_bot_stands_in_when_they_go(club):
    async with at_a_match(club) as ana:
        bo = await club.guest("Bo")
        await bo.request(ask.Watch(1))
        await bo.request(ask.AskSeat(1))
        await ana.click("Bo asks for a bot's seat")
        await ana.click("Give them the seat")
        await bo.sees(lambda screen: screen["table"]["seat"] == 1)
        await bo.hang_up()
        await ana.sees("Bo +away")
        await ana.press("2", "enter")
        await ana.click("Let a bot stand in")
        await ana.sees("(?s)Bo +stand-in.*Your lead")


async def test_a_watcher_sees_no_hand_and_may_ask_for_a_seat(club):
    (ana,) = await club.seated("Ana", game="president")
    async with joining(club.invite, "Bo", table=1) as bo:
        await bo.sees("That table's match has started")
        await bo.press("enter")
        await bo.sees("watching")
        assert not bo.view.hand
        await bo.press("m")
        await bo.click("Ask for Cedar's seat")
        (request,) = await ana.sees(lambda screen: screen["table"]["requests"])
        await ana.request(ask.AnswerSeat(request["player"], agree=True))
        await bo.until(lambda: bo.view.seat == 2 and "watching" not in bo.text)


async def test_leaving_asks_what_becomes_of_the_seat_and_what_that_costs_in_a_daily(club):
    (bo,) = await club.seated("Bo", start=False, mode="daily")
    async with joining(club.invite, "Ana", table=1) as ana:
        await ana.click("Yes, use my attempt")
        await ana.sees("Waiting for Bo")
        await bo.agree()
        await bo.request(ask.Start())
        await ana.sees("Hand 1")
        await ana.press("m")
        await ana.click("Leave ")
        await ana.sees(r"(?s)is\W+not\W+ranked.*is\W+spent")
        await ana.click("Keep my seat ")
        await ana.sees("Hello, Ana")
        assert await bo.sees(lambda screen: screen["table"]["paused_by"]) == "Ana"


async def test_a_watcher_hears_a_refusal_and_takes_a_seat_in_the_next_match(club):
    ana, bo = await club.seated("Ana", "Bo")
    await bo.request(ask.Presence(here=False))
    async with joining(club.invite, "Lee") as lee:
        await lee.sees("Hello, Lee")
        await lee.press("enter")
        await lee.sees("watching")
        await lee.press("m")
        await lee.click("Ask for Bo's seat")
        (request,) = await ana.sees(lambda screen: screen["table"]["requests"])
        await ana.request(ask.AnswerSeat(request["player"], agree=False))
        await lee.sees("The table said no")
        await bo.request(ask.GiveUp())
        await ana.request(ask.Abandon())
        await lee.click("Join the next match")
        await lee.sees(r"Next match: with Lee\.")
        await ana.request(ask.Start())
        await lee.until(lambda: lee.view.seat == 1)


async def test_a_result_goes_to_whoever_played(club):
    opener, bo = await club.seated("Ana", "Bo", game="president", rounds=1)
    for guest in (opener, bo):
        await guest.hang_up()
    async with joining(club.invite, keyring=opener.keyring) as ana:
        await ana.sees("Bo +away")
        await ana.press("m")
        await ana.click("Let a bot play for Bo")
        await ana.sees("Bo +stand-in")
        await ana.press("m")
        await ana.click("Let a bot play for me")
        await ana.sees("(?s)Ana's stand-in.*You did not make most of your seat's moves")
        await ana.press("g")
        await ana.sees("Start the match")


async def test_house_rules_at_three_seats_start_with_the_exchange_off(club):
    (opener,) = await club.seated("Ana", start=False, game="president", mode="house")
    await opener.hang_up()
    async with joining(club.invite, table=1, keyring=opener.keyring) as ana:
        await ana.sees("Start the match")
        await ana.press("c")
        await ana.click("◂(?= 4 ▸)")
        await ana.click("Places")
        await ana.sees("Exchange +◂ off")
        await ana.press("s")
        await ana.sees("Players 3")
        assert ana.app.stay.screen.table.options["exchange"] is False


def test_a_pipe_is_told_that_playing_needs_a_terminal(tmp_path):
    outcome = invoke("join", "127.0.0.1:1", "--keys", tmp_path)
    assert (outcome.exit_code, outcome.stderr.count("\n")) == (1, 1)
    assert "needs a terminal" in outcome.stderr
