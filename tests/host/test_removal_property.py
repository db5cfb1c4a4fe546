"""After a removal, nothing that the removed person held shows them a table, a knock or an invite.

Mal gathers what she can: devices, big screens, open connections and links. The owner approves some
of it, and removes her while she is in the middle of asking for more. Then she tries it all again.
"""

import asyncio
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from client import link
from client.keyring import Keyring
from client.protocol import requests as ask
from client.protocol.replies import Refused
from host.domain import people
from host.domain.events import PlayerNamed, PlayerRemoved
from host.log.reading import host_events
from tests.virtual_club import VirtualClub

SEEDS = 25
TRIES = (ask.BigScreen(), ask.Watch(1), ask.Name("Eve", numbered=True), ask.ListMatches())


@pytest.fixture
def beside(monkeypatch):
    """By a screen's key, the keyring of the player in whose browser it is, as the page says."""
    browsers, claims, hello, claim = {}, [], link.Hello, link.device_claim

    def saying_hello(key, *rest):
        if other := browsers.get(key):
            signed = other.device.sign(claims[-1])
            return replace(hello(key, *rest), beside=key_of(other), beside_proof=signed)
        return hello(key, *rest)

    monkeypatch.setattr(link, "device_claim", lambda h: claims.append(claim(h)) or claims[-1])
    monkeypatch.setattr(link, "Hello", saying_hello)
    return browsers


def key_of(keyring):
    return keyring.device.public_key().public_bytes_raw()


class Evening:
    def __init__(self, club, browsers):
        self.club, self.dice, self.browsers = club, club.dice, browsers
        self.held, self.links, self.met = [], [club.address, club.invite], Counter()

    def visit(self, address, keyring=None):
        guest = self.club.visit(address, keyring)
        self.held.append(guest)
        return guest

    async def tries(self, guest, request):
        with suppress(Refused):
            await guest.request(request)

    async def let_in(self, guest, name, claim):
        with suppress(Refused):
            digits = await guest.knock(name, claim)
            await asyncio.sleep(0.1)
            for knock in self.owner.screen["knocks"]:
                if knock["digits"] == digits:
                    await self.owner.request(ask.Admit(knock["id"], knock["player"]))

    async def gather_more(self):
        kind = self.dice.choice(["nameless", "screen", "own screen", "device", "invite", "restart"])
        keyring = Keyring(None, self.dice.randbytes)
        self.met[kind] += 1
        if kind == "own screen":
            self.browsers[key_of(keyring)] = self.mal.keyring
        if kind == "restart":
            await self.club.restart()
        elif kind == "invite":
            await self.owner.insist(ask.ChangeInvite())
            self.links.append(self.club.invite)
        else:
            guest = self.visit(self.dice.choice([self.club.invite, self.club.address]), keyring)
            await guest.sees(bool)
            if kind == "device" or (kind == "own screen" and not guest.screen["host"]):
                await self.let_in(guest, "Mal", "me" if kind == "device" else "screen")
            if kind != "nameless":
                await self.tries(guest, ask.BigScreen())
            if kind == "own screen" and (device := guest.screen["me"]["device"]):
                await self.owner.insist(ask.ApproveScreen(device))
            await self.tries(guest, ask.Watch(1))
        await asyncio.sleep(2)

    async def remove(self):
        async def later(guest):
            await asyncio.sleep(self.dice.random() * 0.002)
            await self.tries(guest, self.dice.choice(TRIES))

        removing = self.owner.request(ask.Remove(self.mal.player))
        await asyncio.gather(removing, *map(later, self.held))
        await asyncio.sleep(1)
        events = [event for _, event in host_events(self.club.db)]
        after = events[events.index(PlayerRemoved(self.mal.player)) :]
        assert not any(isinstance(event, PlayerNamed) for event in after), "she got in afterwards"
        # A name that she gave before then is another person, as far as anyone can tell.
        devices = self.club.host.directory.people.devices
        others = {key for key, d in devices.items() if d.player not in ("", self.mal.player)}
        self.held = [guest for guest in self.held if key_of(guest.keyring) not in others]

    async def run(self):
        club = self.club
        self.owner, television = await club.guest("Olga", club.owner_link), await club.guest()
        await television.request(ask.BigScreen())
        await self.owner.request(ask.ApproveScreen(television.screen["me"]["device"]))
        await club.seated(self.owner)
        self.mal = await club.guest("Mal")
        self.held.append(self.mal)
        for _ in range(self.dice.randrange(2, 8)):
            await self.gather_more()
        await self.remove()

        keyrings = [guest.keyring for guest in self.held]
        for _ in range(8):
            if self.dice.random() < 0.2:
                await club.restart()
            guest = self.visit(self.dice.choice(self.links), self.dice.choice([None, *keyrings]))
            await asyncio.sleep(2)
            for request in self.dice.sample(TRIES, 2):
                await self.tries(guest, request)
        await (await club.guest(link=club.address)).knock("Stranger")
        await asyncio.sleep(2)
        for guest in self.held:
            screen = guest.screen if guest.link else {}
            assert not any(map(screen.get, ("host", "table", "lobby", "knocks"))), "she is shown"
            assert club.invite not in str(guest.screen), "she was shown the new invite"
        assert television.screen["host"]["invites"] == [club.invite] and television.screen["knocks"]
        return self.met


def evenings(browsers):
    met = Counter()
    for seed in range(SEEDS):
        browsers.clear()
        met += VirtualClub(seed).run(lambda club: Evening(club, browsers).run())
    return met


def test_nothing_that_a_removed_person_held_lets_them_see(beside):
    assert len(evenings(beside)) == 6


@pytest.mark.parametrize("kept", [{"lapsed": ()}, {"invite": None}])
def test_a_removal_that_leaves_a_screen_or_the_invite_is_caught(beside, monkeypatch, kept):
    removing = people.People.removing
    monkeypatch.setattr(people.People, "removing", lambda *given: replace(removing(*given), **kept))
    with pytest.raises(AssertionError, match="she "):
        evenings(beside)
