"""People whose names were stored before they counted as alike, or as reserved."""

from client.protocol import requests as ask
from host.domain.people import Change
from tests.host.test_people import people, second_device
from tests.virtual_club import virtual


@virtual()
async def test_each_gets_their_own_player_back_with_a_knock_and_keeps_their_name(club):
    owner = await club.guest("Olga", club.owner_link)
    players = {
        name: (await club.guest(f"Guest {number}")).player
        for number, name in enumerate(("Alice", "AIice", "Mɑster"))
    }
    stored = Change(names={player: name for name, player in players.items()})
    await club.host.directory.change(lambda _: stored)
    await club.restart()
    owner = await club.guest(keyring=owner.keyring)
    for name, player in players.items():
        device = await second_device(club, owner, name)
        assert device.player == player
        await device.request(ask.Name(name))
    assert set(await people(owner)) == {"Olga", *players}
    assert await (await club.guest()).refusal(ask.Name("A1ice")) == "name_taken"
