import pytest

from client.protocol import requests as ask
from client.protocol.invite import Invite, read_invite
from host.net import handshake
from host.net.addresses import advertised, ranked


async def knocking(club, owner, name, link=None, claim="new"):
    stranger = await club.guest(link=link or club.address)
    digits = await stranger.knock(name, claim)
    (knock,) = await owner.sees(lambda screen: screen["knocks"])
    assert knock["digits"] == digits
    return stranger, knock


async def test_a_wrong_invite_shuts_out_that_connection_alone(club):
    ana, real = await club.guest("Ana"), read_invite(club.invite)
    wrong_key = club.visit(Invite(real.address, bytes(32), real.fingerprint).link)
    wrong_host = club.visit(Invite(real.address, real.psk, bytes(16)).link)
    assert "no longer accepts" in await wrong_key.shut_out()
    assert "did not make this invite" in await wrong_host.shut_out()
    assert await ana.request(ask.Ping()) is None


async def test_a_client_of_another_protocol_is_told_which_to_upgrade(open_club, monkeypatch):
    monkeypatch.setattr(handshake, "PROTOCOL", 2)
    assert "upgrade this cardtable" in await (await open_club()).visit().shut_out()


async def test_the_owners_link_works_for_one_device_and_loopback_confers_nothing(club):
    owner, ana = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    assert [guest.screen["me"]["owner"] for guest in (owner, ana)] == [True, False]
    assert "no longer accepts" in await club.visit(club.owner_link).shut_out()
    for request in (ask.Remove(owner.player), ask.ChangeInvite(), ask.Admit(1), ask.Decline(1)):
        assert await ana.refusal(request) == "not_owner"
    await club.restart()
    await owner.insist(ask.Ping())
    assert owner.screen["me"]["owner"]


async def test_a_name_never_reclaims_a_seat(club):
    (ana,) = await club.seated("Ana")
    other = await club.guest()
    assert await other.refusal(ask.Name("ana")) == "name_taken"
    await other.request(ask.Name("ana", numbered=True))
    assert other.screen["me"]["name"] == "ana 2"
    assert await other.refusal(ask.Sit(ana.table["id"], 0)) == "started"


async def test_a_stranger_sees_nothing_until_the_owner_admits_their_knock(club):
    owner = await club.guest("Olga", club.owner_link)
    stranger, knock = await knocking(club, owner, "Bo")
    assert stranger.screen["host"] is None
    for request in (ask.Name("Bo"), ask.Watch(1), ask.ListMatches(), ask.ListPeople()):
        assert await stranger.refusal(request) == "stranger"
    assert await stranger.refusal(ask.KnockReveal(bytes(32))) == "no_knock"
    await owner.request(ask.Admit(knock["id"]))
    assert await stranger.sees(lambda screen: screen["me"]["name"]) == "Bo"

    unwanted, knock = await knocking(club, owner, "Cy")
    await owner.request(ask.Decline(knock["id"]))
    assert "did not let you in" in await unwanted.shut_out()


async def test_a_linked_device_gets_the_players_seat_and_hand(club):
    owner = await club.guest("Olga", club.owner_link)
    (ana,) = await club.seated("Ana")
    view = ana.view
    phone, knock = await knocking(club, owner, "Ana", club.invite, "me")
    await owner.request(ask.Admit(knock["id"], knock["player"]))
    assert (await phone.sees(lambda screen: screen["play"]))["view"] == view
    await ana.sees(lambda screen: screen["me"]["spare"] and screen["play"] is None)
    await phone.play_until()
    assert await phone.all_verdicts() == ["Deal verified. This device took no part in the shuffle."]


async def test_changing_the_invite_locks_out_nobody_who_is_in(club):
    owner, ana = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    old, nameless = club.invite, await club.guest()
    await owner.request(ask.ChangeInvite())
    assert "no longer accepts" in await nameless.shut_out()
    assert nameless.screen["host"]["invites"] == [old] != owner.screen["host"]["invites"]
    await ana.hang_up()
    await club.restart()
    assert club.invite == owner.screen["host"]["invites"][0]
    assert (await club.guest(link=old, keyring=ana.keyring)).player == ana.player


async def test_a_removed_player_loses_their_seat_and_can_only_knock(club):
    owner, ana = await club.seated(await club.guest("Olga", club.owner_link), "Ana")
    await owner.request(ask.Remove(ana.player))
    assert "removed you" in await ana.shut_out()
    assert owner.table["seats"][1]["player"] is None
    assert not (await club.guest(keyring=ana.keyring)).screen["me"]["admitted"]
    assert "removed you" in await club.visit(club.address, keyring=ana.keyring).shut_out()
    await owner.play_until()


@pytest.mark.parametrize(
    "real", [("wlan0", "192.168.1.5"), ("en0", "10.1.2.3"), ("Intel(R) Wi-Fi 6", "172.20.10.2")]
)
def test_the_real_network_comes_before_vpns_and_containers(real):
    others = [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("utun3", "10.8.0.2")]
    others += [("tailscale0", "100.64.0.7"), ("eth1", "169.254.3.3"), ("virbr0", "192.168.122.1")]
    others += [("Hyper-V Virtual Ethernet Adapter", "192.168.80.1")]
    found = ranked([*others, real])
    assert found[0] == real[1] and len(found) == 7


def test_an_advertised_address_gets_the_port_unless_it_has_one():
    given = ("box.local", "box.local:80", "fd00::1", "http://10.0.0.2/")
    expected = ["box.local:8421", "box.local:80", "[fd00::1]:8421", "10.0.0.2:8421"]
    assert [advertised("0.0.0.0", address, 8421)[0] for address in given] == expected


async def test_a_device_that_is_linked_while_watching_leaves_the_table_that_it_watched(club):
    owner = await club.guest("Olga", club.owner_link)
    _, (bo,) = await club.seated("Ana"), await club.seated("Bo")
    phone, knock = await knocking(club, owner, "Ana", club.invite, "me")
    await phone.request(ask.Watch(bo.table["id"]))
    await owner.request(ask.Admit(knock["id"], knock["player"]))
    await bo.move("bid 3")
    await phone.request(ask.Ping())
    assert (phone.table["id"], len(phone.view["hand"]), bo.table["watchers"]) == (1, 13, 0)


async def test_the_owners_link_is_spent_only_when_an_owner_is_stored(club):
    scanner, safari = [await club.guest(link=club.owner_link) for _ in range(2)]
    television = await club.guest(link=club.owner_link)
    await television.request(ask.BigScreen())
    assert (television.screen["me"]["approved"], television.screen["me"]["owner"]) == (True, False)
    await safari.request(ask.Name("Olga"))
    assert safari.screen["me"]["owner"]
    assert "no longer accepts" in await scanner.shut_out()
    await safari.hang_up()
    await club.restart()
    await club.guest(link=club.owner_link, keyring=safari.keyring)
    assert "no longer accepts" in await club.visit(club.owner_link).shut_out()


async def test_a_television_knocks_as_a_screen_and_never_becomes_a_player(club):
    owner = await club.guest("Olga", club.owner_link)
    television, knock = await knocking(club, owner, "", claim="screen")
    assert knock["screen"] and television.screen["owner_here"]
    assert await owner.refusal(ask.Admit(knock["id"], owner.player)) == "screen"
    await owner.request(ask.Admit(knock["id"]))
    assert (await television.sees(lambda screen: screen["host"]))["invites"] == [club.invite]
    for request in (ask.Name("Telly"), ask.Knock("Telly", bytes(32))):
        assert await television.refusal(request) == "screen"
    assert [person["name"] for person in await owner.request(ask.ListPeople())] == ["Olga"]
    stranger = await club.guest(link=club.address)
    await stranger.knock("Bo")
    await owner.hang_up()
    await stranger.sees(lambda screen: not screen["owner_here"])


async def test_a_removed_phone_that_knocks_under_a_new_name_is_pointed_out(club):
    owner, ana = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    await owner.request(ask.Remove(ana.player))
    phone = await club.guest(keyring=ana.keyring)
    assert phone.screen["me"]["was"] == "removed"
    await phone.knock("Zed")
    (knock,) = await owner.sees(lambda screen: screen["knocks"])
    assert knock["was"] == "Ana"
    await owner.request(ask.Admit(knock["id"]))
    removed = {one["name"]: one["removed"] for one in await owner.request(ask.ListPeople())}
    assert removed == {"Ana": True, "Olga": False, "Zed": False}
