"""What a guest's page makes of honest hosts, and of real hosts patched to cheat."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.fairness import answer, downloaded, findings
from tests.browser.guests import button, join, let_a_bot_play, open_table, start
from tests.browser.players import choose
from tests.browser.wifi import Wifi
from tests.commands import run

pytestmark = pytest.mark.slow

STACKS_THE_DECK = """
from engine.match.state import Match
Match.hands_for = lambda *args, fair=Match.hands_for: fair(*args)[::-1]
"""
DROPS_THE_VALUE = """
from host.domain import match_rules
match_rules.ShuffleRevealed = lambda values, fair=match_rules.ShuffleRevealed: fair((None,) * 4)
"""
DISK_FULL_AT_EACH_STEP = """
import sqlite3
from host.runtime.tables import runner
failures = iter([True, False, True])
def record(log, stored, events, cause, usual=runner.record):
    if events[0].name == "shuffle_offered" and next(failures, False):
        raise sqlite3.OperationalError("database or disk is full")
    return usual(log, stored, events, cause)
runner.record = record
"""
PLANTS_A_VALUE = """
from engine.fairness import hashed
from host.domain import match_rules
committed, revealed = match_rules.ShuffleCommitted, match_rules.ShuffleRevealed
match_rules.ShuffleCommitted = lambda sealed: committed((*sealed[:3], hashed("ab" * 32)))
match_rules.ShuffleRevealed = lambda values: revealed((*values[:3], "ab" * 32))
from host.domain.shuffle import Shuffling
Shuffling.awaits_someone = lambda s, _: not (s.commitments if s.step == "commit" else s.values)[0]
"""
PICKS_THE_DATE = """
from host.domain import lobby_rules
from msgspec.structs import replace
fair = lobby_rules.MatchOpened
lobby_rules.MatchOpened = lambda **fields: replace(fair(**fields), day="2001-01-01")
"""
SHOWS_ANOTHER_HAND = """
from msgspec.structs import replace
from engine.president.game import President
def seat_view(self, public, state, seat, fair=President.seat_view):
    return replace(fair(public, state, seat), dealt=state.dealt[seat or 1])
President.seat_view = seat_view
"""
# Having seen the guest's value, it commits afresh for a seat of its own, and has the page
# reconnect so as to be asked again.
CHANGES_ITS_COMMITMENTS = """
from msgspec.structs import replace
from engine.match.events import ShuffleCommitted
from engine.match.events import ShuffleRevealed
from host.runtime.tables.runner import TableRunner
async def commit(self, events, command, fair=TableRunner._commit):
    match = self.table.match
    if not isinstance(events[0], ShuffleRevealed) or match.commitments[3]:
        return await fair(self, events, command)
    self.waits = replace(self.waits, shuffle=3)
    stored = await fair(self, [ShuffleCommitted((*match.commitments[:3], "0" * 64))], command)
    for connection in self.broadcast.presence.at(self.table.id):
        self._loop.call_soon(connection.close, 4000)
    return replace(stored, table=replace(stored.table, offers={}))
TableRunner._commit = commit
"""


def start_president(page, link, rounds):
    join(page, link, "Ana")
    open_table(page, mode="House rules", level="Casual", options={"Rounds": rounds})
    start(page)


def verdicts(page):
    choose(page, "Scores")
    return page.get_by_role("dialog").locator(".verdict")


def test_an_honest_hosts_deals_are_verified_and_its_proof_passes_the_audit(host, device):
    page = device()
    start_president(page, host.invite, 3)
    let_a_bot_play(page)
    expect(button(page, "Rematch")).to_be_visible()
    expect(verdicts(page)).to_have_text(["Deal verified"] * 3)
    verdicts_sheet = page.get_by_role("dialog", name="Scores")
    verdicts_sheet.get_by_role("link", name="Deal verified").first.click()
    expect(answer(page)).to_contain_text("Yes. The deal was fair.Nobody could choose the cards")
    page.keyboard.press("Escape")
    expect(answer(page)).to_be_hidden()
    expect(verdicts_sheet).to_be_visible()
    page.go_forward()
    page.reload()
    expect(findings(page, "passed")).to_contain_text(["rewritten", "Your secret number was in"])
    proof = downloaded(page, "Download the proof")
    of_shuffle, of_last_round = json.loads(proof.read_text())["receipts"]
    assert of_shuffle["version"] == 3 < of_last_round["version"]
    audit = run("audit", "--proof", proof, "--json")
    assert json.loads(audit.stdout)["receipts"] == 2 and audit.returncode == 0, audit.stderr
    button(page.get_by_role("dialog"), "Close").click()
    expect(button(page, "Rematch")).to_be_enabled()
    assert "fair" not in page.url


def test_rounds_that_ended_while_the_page_was_away_are_verified(host, device):
    with Wifi(host) as wifi:
        ana = join(device(), host.invite, "Ana")
        open_table(ana, mode="House rules", level="Casual", options={"Rounds": 2})
        bo = join(device(), wifi.invite, "Bo")
        expect(ana.locator(".chair.taken")).to_have_count(2)
        start(ana)
        let_a_bot_play(bo)
        wifi.drop()
        let_a_bot_play(ana)
        expect(button(ana, "Rematch")).to_be_visible()
        wifi.restore()
        expect(bo.locator(".curtain")).to_be_visible()
        expect(verdicts(bo)).to_have_text(["Deal verified"] * 2)


def expect_no_alarm(page):
    expect(page.locator(".alert.bad, .verdict.bad, .audit .failed")).to_have_count(0)


def test_a_page_that_was_closed_when_the_match_started_says_so_calmly(host, device, check_access):
    ana = join(device(), host.invite, "Ana")
    open_table(ana, mode="House rules", level="Casual", options={"Rounds": 1})
    bo = join(device(), host.invite, "Bo")
    expect(bo.locator(".chair.taken")).to_have_count(2)
    bo.goto("about:blank")
    expect(ana.locator(".chair.taken", has_text="Bo")).to_contain_text("Away")
    button(ana, "Start").click()
    button(ana, "Deal them in").click()
    expect(ana.locator(".hand")).to_be_attached()
    bo.goto(host.address)
    for page in (ana, bo):
        let_a_bot_play(page)
    verdict = bo.locator(".curtain .verdict").first
    expect(verdict).to_have_text("Deal verified. This device took no part in the shuffle.")
    verdict.get_by_role("link").click()
    expect(answer(bo)).to_contain_text("No fault found")
    expect_no_alarm(bo)
    check_access(bo)


def test_a_commitment_that_is_refused_is_sent_again(start_host, device):
    host, page = start_host(patch=DISK_FULL_AT_EACH_STEP), device()
    start_president(page, host.invite, 1)
    let_a_bot_play(page)
    expect(page.locator(".curtain .verdict").first).to_have_text("Deal verified")
    assert host.logged("shuffle_revealed")[0]["values"][0]


def test_a_value_that_was_left_out_is_noted_at_once_and_is_no_fault(start_host, device):
    page, note = device(), "number was left out of the shuffle"
    start_president(page, start_host(patch=DROPS_THE_VALUE).invite, 1)
    button(page.locator(".alert", has_text=note), "Dismiss").click()
    let_a_bot_play(page)
    page.locator(".curtain .verdict a", has_text=note).first.click()
    expect(answer(page)).to_contain_text("cannot be sure that nobody chose the cards")
    expect_no_alarm(page)

    # As an earlier release kept it.
    page.evaluate("""() => {
        const [{seenEarlier, reconnected, version, cut, refused, ...old}] =
            JSON.parse(localStorage["cardtable.witnesses"]);
        const text = "Your secret number was not used in the shuffle, so the host could have.";
        const receipts = JSON.parse(localStorage["cardtable.receipts"]).map(({tag, ...r}) => r);
        localStorage["cardtable.receipts"] = JSON.stringify(receipts);
        localStorage["cardtable.witnesses"] =
            JSON.stringify([{...old, entitled: true, verdicts: {1: {ok: false, text}}}]);
    }""")
    page.reload()
    expect(findings(page, "passed")).to_contain_text(["Nothing was rewritten", "on your screen"])
    expect_no_alarm(page)


def test_a_wrong_clock_is_a_note_and_a_dailys_opening_is_a_receipt(host, device):
    page = device()
    page.add_init_script("Date.now = ((now) => () => now() - 400 * 86_400_000)(Date.now)")
    join(page, host.invite, "Ana")
    open_table(page, "Spades", mode="Daily")
    button(page, "Start").click()
    button(page, "Use my attempt").click()
    let_a_bot_play(page, unranking=True)
    verdict = page.locator(".curtain:has(.standings) .verdict a").first
    expect(verdict).to_contain_text("Deal verified. By this device's clock")
    verdict.click()
    expect(answer(page)).to_contain_text("No fault foundBy this device's clock")
    expect(findings(page, "passed")).to_contain_text(["Nothing was rewritten"])
    expect_no_alarm(page)
    proof = downloaded(page, "Download the proof")
    assert json.loads(proof.read_text())["receipts"][0]["version"] == 1
    assert "Each move that its bots chose is Sharp's" in run("audit", "--proof", proof).stdout


@pytest.mark.parametrize(
    ("cheat", "warning"),
    [
        (STACKS_THE_DECK, "dealt other cards than the shuffle gives"),
        (SHOWS_ANOTHER_HAND, "gave you other cards than the shuffle gives"),
        (PLANTS_A_VALUE, "a number of its own in a bot's seat"),
    ],
    ids=["stacked deck", "another hand", "planted value"],
)
def test_a_cheating_host_gets_a_plain_warning(start_host, device, cheat, warning):
    page = device()
    start_president(page, start_host(patch=cheat).invite, 1)
    let_a_bot_play(page)
    expect(page.locator(".curtain .verdict").first).to_have_text(re.compile(warning))
    expect(page.get_by_text("the deal failed its check")).to_be_visible()
    expect(page.get_by_text("Deal verified")).to_have_count(0)
    page.locator(".curtain .verdict a").first.click()
    expect(answer(page)).to_contain_text("No. A check failed.")
    expect(findings(page, "failed")).to_contain_text([warning])


def test_a_value_is_revealed_only_for_the_first_commitments_seen(start_host, device):
    host, page = start_host(patch=CHANGES_ITS_COMMITMENTS), device()
    start_president(page, host.invite, 1)
    expect(page.locator(".hand [data-card]").first).to_be_visible()
    assert host.logged("shuffle_revealed") == [{"values": [None] * 4}]
    expect(page.get_by_text("changed a sealed number").first).to_be_visible()


def test_a_daily_of_the_hosts_own_choosing_gets_a_plain_warning(start_host, device):
    page = join(device(), start_host(patch=PICKS_THE_DATE).invite, "Ana")
    open_table(page, "Spades", mode="Daily")
    button(page, "Start").click()
    button(page, "Use my attempt").click()
    let_a_bot_play(page, unranking=True)
    expect(verdicts(page).last).to_contain_text("not of the day")
