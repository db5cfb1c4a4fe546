"""Faces, which are stored, and reactions, which are not."""

import asyncio
import shutil
from typing import get_args

from client.bot_player import BotPlayer
from client.keyring import Keyring
from client.protocol import requests as ask
from client.protocol.company import Face, Reaction
from client.protocol.patch import diff
from client.protocol.screen import Me, Screen
from host.domain.events import FaceChosen
from host.log.reading import host_events
from tests.club import hosting
from tests.playing import FIXTURES
from tests.tools.invoking import invoke
from tests.virtual_club import virtual
from tools import catalogue


async def faces_on(guest):
    await guest.insist(ask.Ping())
    return {name: face for name, face in dict(guest.screen["faces"]).items() if face}


def faces_stored(club):
    return [event.face for _, event in host_events(club.db) if isinstance(event, FaceChosen)]


def test_every_face_and_reaction_has_a_spoken_name():
    wanted = {f"face-{face}" for face in get_args(Face)}
    wanted |= {f"reaction-{reaction}" for reaction in get_args(Reaction)}
    assert wanted <= catalogue.read().keys()


@virtual()
async def test_a_face_follows_a_new_name_and_outlasts_a_restart(club):
    ana, bo = await club.guest("Ana"), await club.guest("Bo")
    await ana.request(ask.ChooseFace("fox"))
    assert await faces_on(bo) == {"Ana": "fox"}
    await ana.request(ask.Name("Anna"))
    await bo.request(ask.Name("Ana"))
    assert await faces_on(bo) == {"Anna": "fox"}
    await club.restart()
    assert await faces_on(ana) == await faces_on(await club.guest()) == {"Anna": "fox"}
    await ana.request(ask.ChooseFace(None))
    assert await faces_on(bo) == {}


@virtual()
async def test_only_a_player_has_a_face_and_only_a_guest_is_told_of_them(club):
    stranger, nameless = await club.guest(link=club.address), await club.guest()
    await (await club.guest("Ana")).request(ask.ChooseFace("owl"))
    assert await nameless.refusal(ask.ChooseFace("fox")) == "no_name"
    assert await stranger.refusal(ask.ChooseFace("fox")) == "stranger"
    assert (await faces_on(stranger), await faces_on(nameless)) == ({}, {"Ana": "owl"})


@virtual()
async def test_a_merged_person_keeps_their_face_or_else_takes_the_others(club):
    owner = await club.guest("Olga", club.owner_link)
    ana, bo, cy = [await club.guest(name) for name in ("Ana", "Bo", "Cy")]
    await ana.request(ask.ChooseFace("fox"))
    await cy.request(ask.ChooseFace("owl"))
    await owner.request(ask.Merge(ana.player, bo.player))
    assert await faces_on(owner) == {"Bo": "fox", "Cy": "owl"}
    await owner.request(ask.Merge(bo.player, cy.player))
    await club.restart()
    assert await faces_on(owner) == {"Cy": "owl"}


@virtual()
async def test_a_removed_persons_face_does_not_pass_to_a_namesake(club):
    owner, ana = await club.guest("Olga", club.owner_link), await club.guest("Ana")
    await ana.request(ask.ChooseFace("fox"))
    await owner.request(ask.Remove(ana.player))
    assert await faces_on(await club.guest("Ana")) == await faces_on(owner) == {}


@virtual(faces_in_ten_minutes=2)
async def test_a_face_is_written_only_so_often_and_a_repeat_is_not_written(club):
    ana, bo = await club.guest("Ana"), await club.guest("Bo")
    for face in ("fox", "fox", "owl", "owl"):
        await ana.request(ask.ChooseFace(face))
    assert await ana.refusal(ask.ChooseFace("cat")) == "limit"
    await bo.request(ask.ChooseFace("dog"))
    await asyncio.sleep(601)
    await ana.request(ask.ChooseFace("cat"))
    assert faces_stored(club) == ["fox", "owl", "dog", "cat"]


@virtual(faces_in_ten_minutes=1000)
async def test_a_change_of_face_is_sent_as_one_entry_and_the_list_stays_short(club):
    ana, bo = await club.guest("Ana"), await club.guest("Bo")
    await bo.request(ask.ChooseFace("cat"))
    patches = []
    for face in ("fox", "owl") * 60:
        before = Screen(Me(True), faces=tuple(ana.screen["faces"]))
        await ana.request(ask.ChooseFace(face))
        patches.append(diff(before, Screen(Me(True), faces=tuple(ana.screen["faces"])))["faces"])
    assert sum(len(patch) == 2 and len(patch[1]) == 1 for patch in patches) == 119
    assert len(ana.screen["faces"]) < 30
    assert await faces_on(bo) == {"Ana": "owl", "Bo": "cat"}


async def test_stored_faces_pass_the_audit_and_outlast_a_backup_and_a_rebuild(tmp_path):
    db, copy = shutil.copy(FIXTURES / "faces.db", tmp_path / "host.db"), tmp_path / "copy.db"
    assert invoke("backup", copy, "--db", db).exit_code == 0
    for command in (["restore", copy, "--yes"], ["rebuild"], ["audit"]):
        assert invoke(*command, "--db", db).exit_code == 0
    async with hosting(db) as club:
        assert await faces_on(await club.guest()) == {"Ana": "fox", "Cy": "owl"}
        with club.db.atomic():
            club.db.execute("UPDATE players SET face = 'pig' WHERE name = 'Ana'")
    assert invoke("audit", "--db", db).exit_code == 1


@virtual()
async def test_a_reaction_reaches_those_at_the_table_now_and_is_not_stored(club):
    keys = Keyring(None, club.dice.randbytes)
    ana, bo = await club.seated("Ana", await club.guest("Bo", keyring=keys))
    television, elsewhere = await club.guest(), await club.guest("Cy")
    await television.request(ask.BigScreen())
    await television.request(ask.Watch(ana.table["id"]))
    events, play = club.db["events"].count, bo.screen["play"]
    await ana.request(ask.React("bravo"))
    await asyncio.sleep(1)
    for guest in (ana, bo, television):
        assert guest.screen["reaction"] == {"number": 1, "seat": 0, "reaction": "bravo"}
    assert (club.db["events"].count, bo.screen["play"]) == (events, play)
    await bo.hang_up()
    returned = await club.guest(keyring=keys)
    await elsewhere.request(ask.Watch(ana.table["id"]))
    assert returned.table["seat"] == 1
    assert returned.screen["reaction"] is elsewhere.screen["reaction"] is None


@virtual()
async def test_only_someone_with_a_seat_in_a_match_reacts(club):
    (ana,), cy = await club.seated("Ana", start=False), await club.guest("Cy")
    assert await cy.refusal(ask.React("wow")) == "no_table"
    assert await ana.refusal(ask.React("wow")) == "no_match"
    await ana.request(ask.Start())
    await cy.request(ask.Watch(ana.table["id"]))
    assert await cy.refusal(ask.React("wow")) == "not_seated"
    await club.end_match(ana)
    assert await ana.refusal(ask.React("thanks")) is None


@virtual()
async def test_a_player_has_three_reactions_in_ten_seconds(club):
    ana, bo = await club.seated("Ana", "Bo")
    assert [await ana.refusal(ask.React("laugh")) for _ in range(4)] == [None] * 3 + ["limit"]
    assert await bo.refusal(ask.React("hmm")) is None
    await asyncio.sleep(9)
    assert await ana.refusal(ask.React("laugh")) == "limit"
    await asyncio.sleep(1.1)
    assert await ana.refusal(ask.React("laugh")) is None


@virtual(idle=30)
async def test_reacting_does_not_hide_that_a_player_keeps_the_table_waiting(club):
    ana, bo = await club.seated("Ana", "Bo")
    await ana.my_turn()
    for _ in range(7):
        await ana.request(ask.React("hmm"))
        await asyncio.sleep(4.5)
    assert bo.table["seats"][0]["idle"]


@virtual(reactions_in_ten_seconds=1000)
async def test_a_network_bot_plays_its_match_out_through_a_stream_of_reactions(club):
    async def choose(view):
        return view.legal[0]

    async def react():
        while True:
            await ana.request(ask.React("laugh"))
            await asyncio.sleep(0.3)

    (ana,), session = await club.seated("Ana", start=False), club.visit()
    bot = BotPlayer(session, choose, 1, lambda _: None)
    playing = asyncio.create_task(bot.play_match("Bo", None, lambda _: None))
    await ana.sees(lambda screen: screen["table"]["seats"][1]["player"])
    await ana.request(ask.Start())
    reacting = asyncio.create_task(react())
    await ana.play_until()
    reacting.cancel()
    assert await playing == "finished"
    assert session.screen["reaction"]["number"] > 30
