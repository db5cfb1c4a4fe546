"""Holding a card night among a club's guests."""

import asyncio
from contextlib import suppress

from client.protocol import requests as ask
from client.protocol.replies import Refused
from tests.club import on_turn


def night_setup(game="spades", options=None, **settings):
    return ask.NightSetup(ask.Setup(game, "house", options or {}), **{"rounds": 1} | settings)


def at_stage(stage, sitting=None):
    def holds(screen):
        night = screen["night"]
        return night and night["stage"] == stage and sitting in (None, night["sitting"]) and night

    return holds


def in_play(screen):
    """At the night's present table, with its cards dealt."""
    night, table = screen["night"], screen["table"]
    tables = [one["id"] for one in night["progress"]]
    is_open = len(tables) == len(night["draw"]) and table and table["id"] in tables
    return is_open and screen["play"]["view"]["round"]


async def gathered(club, people, **setup):
    """That many guests, signed in to a new night, which the first of them organises."""
    guests = [await club.guest(f"Guest {number}") for number in range(people)]
    night = await guests[0].request(ask.OpenNight(night_setup(**setup)))
    for guest in guests[1:]:
        await guest.request(ask.SignIn(night))
    return guests


async def drawn(organiser):
    await organiser.request(ask.MakeDraw(organiser.screen["night"]["id"]))
    return await organiser.sees(at_stage("drawn"))


async def start(guests):
    """The next sitting, of which these are the people, with the organiser first."""
    night = await drawn(guests[0])
    await guests[0].request(ask.StartSitting(night["id"]))
    for guest in guests:
        await guest.sees(at_stage("playing", night["sitting"]))
        await guest.sees(in_play)


async def play_rounds(guest, rounds=None):
    """To the end of the match, or until that many rounds are over."""
    table = guest.table["id"]

    def is_done(screen):
        if not screen["table"] or screen["table"]["id"] != table:
            return True
        view = screen["play"]["view"]
        is_past = rounds and view["round"] - (view["phase"] != "scored") >= rounds
        return is_past or screen["table"]["stage"] == "over"

    while await guest.sees(lambda screen: is_done(screen) or on_turn(screen)):
        if is_done(guest.screen):
            return
        with suppress(Refused):
            await guest.move("bid 3" if "bid 3" in guest.view["legal"] else guest.view["legal"][-1])


async def play(guests, rounds=None):
    await asyncio.gather(*(play_rounds(guest, rounds) for guest in guests))


def by_table(guests):
    tables = {}
    for guest in guests:
        tables.setdefault(guest.screen["night"]["you"]["table"], []).append(guest)
    return [tables[number] for number in sorted(tables)]
