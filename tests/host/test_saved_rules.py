"""House rules that are saved under a name."""

import asyncio
import json

from client.protocol import requests as ask
from tests.club import hosting
from tests.tools.invoking import invoke
from tests.virtual_club import virtual

OURS = {"nil_value": 50, "rounds": 1}


def save(name, options=OURS, replace=False):
    return ask.SaveRules("spades", name, options, replace)


def saved_for(guest):
    (spades,) = (game for game in guest.screen["host"]["games"] if game["name"] == "spades")
    return {r["name"]: r["options"] for r in spades["rulesets"] if r["saved_by"]}


@virtual()
async def test_everyone_is_offered_them_and_a_match_keeps_the_name_that_it_had(club):
    ana, bo = await club.guest("Ana"), await club.guest("Bo")
    await ana.request(save("  <b>Gran's</b> "))
    await club.restart()
    await bo.sees(lambda _: saved_for(bo) == {"<b>Gran's</b>": OURS})

    await bo.insist(ask.Ping())
    await club.seated(bo, nil_value=50)
    assert bo.table["differences"] == ["A nil wins or loses 50."]
    await ana.sees(lambda screen: [c["rules_name"] for c in screen["lobby"]] == ["<b>Gran's</b>"])
    await ana.request(ask.DeleteRules("spades", "<B>GRAN'S</B>"))
    await bo.play_until()
    assert saved_for(bo) == {}

    await club.played(bo, nil_value=50)
    matches, (record,) = await bo.request(ask.ListMatches()), await bo.records()
    assert [match["rules_name"] for match in matches] == [None, "<b>Gran's</b>"]
    assert (record["matches"], record["rules_name"]) == (2, "<b>Gran's</b>")


@virtual()
async def test_only_whoever_saved_them_or_an_owner_replaces_or_deletes_them(club):
    ana, bo = await club.guest("Ana"), await club.guest("Bo")
    owner, other = await club.guest("Cy", club.owner_link), {"bag_limit": 5}
    await ana.request(save("Our way"))
    assert await bo.refusal(save("our-way", other, replace=True)) == "not_yours"
    assert await bo.refusal(ask.DeleteRules("spades", "Our way")) == "not_yours"
    assert await ana.refusal(save("OUR WAY", other)) == "rules_exist"
    await ana.request(save("OUR WAY", other, replace=True))
    assert saved_for(ana) == {"OUR WAY": other}
    await owner.request(ask.DeleteRules("spades", "our way"))
    assert await ana.refusal(ask.DeleteRules("spades", "our way")) == "no_rules"


@virtual(saved_rules=2)
async def test_a_name_that_misleads_and_rules_that_make_no_sense_are_refused(club):
    ana, nameless = await club.guest("Ana"), await club.guest()
    for request, code in [
        (save("joker joker DEUCE"), "name_reserved"),
        (save("Mirr\N{CYRILLIC SMALL LETTER O}r"), "name_reserved"),
        (save("Daily"), "name_reserved"),
        (save("\u200b"), "name_blank"),
        (save("x" * 25), "name_long"),
        (save("Plain", {"trumps": "ace"}), "setup"),
        (save("Clash", {"seats": 3, "partners": True}), "setup"),
    ]:
        assert await ana.refusal(request) == code, request
    assert await nameless.refusal(save("One")) == "no_name"
    codes = await asyncio.gather(*(ana.refusal(save(name)) for name in ("One", "Two", "Three")))
    assert codes == [None, None, "limit"]

    await ana.request(ask.Open(ask.Setup("spades", "house", OURS, rules_name="Two")))
    assert ana.table["rules_name"] == "Two"
    await ana.request(ask.Configure(ask.Setup("spades", "house", {"seats": 3}, rules_name="Two")))
    assert ana.table["rules_name"] == "Three-handed"


async def test_commands_take_a_saved_name_and_the_audit_checks_it(tmp_path):
    async with hosting(db := tmp_path / "host.db") as club:
        ana = await club.guest("Ana")
        for request in (save("Gone"), ask.DeleteRules("spades", "Gone"), save("Our way")):
            await ana.request(request)
        await club.seated(ana, nil_value=50)

    def run(*words):
        return asyncio.to_thread(invoke, *words, "--db", db)

    arena = ["arena", "--game", "spades", "--player", "casual", "--against", "casual"]
    arena += ["--matches", 1, "--jobs", 1, "--json"]
    played = await run(*arena, "--rules", "OUR-WAY", "--option", "bag_limit=5")
    assert json.loads(played.stdout)["options"].items() >= (OURS | {"bag_limit": 5}).items()
    unknown = await run(*arena, "--rules", "Gone")
    assert unknown.exit_code == 2 and "'Gone'" in unknown.stderr and "Our way" in unknown.stderr
    clash = await run(*arena, "--rules", "cutthroat", "--option", "bidding=suicide")
    assert clash.exit_code == 2 and "'bidding'" in clash.stderr and "'partners'" in clash.stderr
    assert "Spades, Our way" in (await run("matches")).stdout
    assert (await run("audit")).exit_code == 0
