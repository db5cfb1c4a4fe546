"""What a guest's page makes of honest hosts, and of real hosts patched to cheat."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.fairness import answer, downloaded, findings, shield, words_in_sight
from tests.browser.guests import button, join, let_a_bot_play, open_table, start
from tests.browser.players import await_turn, choose, make_a_move, seated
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
SHOWS_AFTER_A_TAKE_BACK = """
from msgspec.structs import replace
from host.runtime.tables import broadcast
def play_for(match, public, player, fair=broadcast.play_for):
    play = fair(match, public, player)
    if not play.undone:
        return play
    view, other = play.view, match.state.dealt[1][0]
    return replace(play, view=replace(view, {}))
broadcast.play_for = play_for
"""


def start_president(page, link, rounds):
    join(page, link, "Ana")
    open_table(page, mode="House rules", level="Casual", options={"Rounds": rounds})
    start(page)


def test_an_honest_hosts_deals_are_verified_and_its_proof_passes_the_audit(host, device):
    page = device()
    start_president(page, host.invite, 3)
    let_a_bot_play(page)
    expect(button(page, "Rematch")).to_be_visible()
    expect(shield(page, "3 deals")).to_have_accessible_name("3 deals verified. Was match 1 fair?")
    expect(shield(page, "3 deals")).to_have_text("")
    choose(page, "Scores")
    scores = page.get_by_role("dialog", name="Scores")
    scores.get_by_role("link", name="3 deals verified").click()
    expect(answer(page).get_by_role("status")).to_have_text("Yes, the deal was fair.")
    expect(page.locator(".luck .bars li")).to_have_count(3)
    assert words_in_sight(page) < 80
    page.keyboard.press("Escape")
    expect(answer(page)).to_be_hidden()
    expect(scores).to_be_visible()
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
        expect(shield(bo, "2 deals verified. Was")).to_be_visible()


def take_back_a_trick(page):
    for _ in range(2):
        make_a_move(page)
    await_turn(page)
    button(page, "Take back my move").click()
    expect(page.get_by_text("You took back a move.")).to_be_visible()


def test_take_backs_before_and_after_a_reload_are_verified_and_make_a_newer_proof(
    start_host, device
):
    _, page = seated(start_host, device, "spades", rounds=1)
    take_back_a_trick(page)
    page.reload()
    take_back_a_trick(page)
    let_a_bot_play(page)
    shield(page, "Deal verified. Was").click()
    expect(answer(page).get_by_role("status")).to_have_text("Yes, the deal was fair.")
    expect(findings(page, "passed")).to_contain_text(["The 2 moves that were taken back"])
    proof = downloaded(page, "Download the proof")
    assert json.loads(proof.read_text())["format"] == "cardtable-proof/2"
    assert "allow 2 take-backs" in run("audit", "--proof", proof).stdout


@pytest.mark.parametrize(
    ("change", "warning"),
    [("hand=(*view.hand[1:], other)", "never gave you"), ("trick=(other,)", "other cards played")],
    ids=["in the hand", "on the table"],
)
def test_another_card_after_a_take_back_gets_a_plain_warning(start_host, device, change, warning):
    patch = SHOWS_AFTER_A_TAKE_BACK.format(change)
    _, page = seated(start_host, device, "spades", patch=patch, rounds=1)
    take_back_a_trick(page)
    let_a_bot_play(page)
    expect(page.locator(".curtain .shield-warning")).to_contain_text(warning)


def expect_no_alarm(page):
    expect(page.locator(".alert.bad, .shield-warning, .audit .failed")).to_have_count(0)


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
    shield(bo, "Deal verified. This device took no part in the shuffle.").click()
    expect(answer(bo)).to_contain_text("No fault was found")
    expect_no_alarm(bo)
    check_access(bo)


def test_a_commitment_that_is_refused_is_sent_again(start_host, device):
    host, page = start_host(patch=DISK_FULL_AT_EACH_STEP), device()
    start_president(page, host.invite, 1)
    let_a_bot_play(page)
    expect(shield(page, "Deal verified. Was")).to_be_visible()
    assert host.logged("shuffle_revealed")[0]["values"][0]


def test_a_value_that_was_left_out_is_noted_at_once_and_is_no_fault(start_host, device):
    page, note = device(), "number was left out of the shuffle"
    start_president(page, start_host(patch=DROPS_THE_VALUE).invite, 1)
    button(page.locator(".alert", has_text=note), "Dismiss").click()
    let_a_bot_play(page)
    shield(page, f"Deal verified. This device's {note}").click()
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
    shield(page, "4 deals verified. By this device's clock").click()
    expect(answer(page)).to_contain_text("No fault was found, but by this device's clock")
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
    expect(page.locator(".curtain .shield-warning")).to_contain_text(warning)
    expect(page.locator(".shield")).to_have_count(0)
    page.locator(".curtain .shield-warning a").click()
    expect(answer(page)).to_contain_text("No, a check failed.")
    expect(findings(page, "failed").first).to_be_visible()
    expect(findings(page, "failed")).to_contain_text([warning])


def test_a_fault_shows_though_the_host_keeps_back_the_rest_of_the_page(start_host, device):
    page = device()
    start_president(page, start_host(patch=STACKS_THE_DECK).invite, 1)
    let_a_bot_play(page)
    expect(page.locator(".shield-warning")).to_be_visible()
    expect(page.locator(".alert.bad")).to_be_hidden()
    page.route("**/parts*", lambda route: route.abort())
    page.reload()
    expect(page.locator(".alert.bad")).to_have_text("A deal failed its check.")
    expect(page.locator(".alert.bad")).to_be_visible()


def test_verdicts_are_stored_as_codes_and_an_earlier_releases_sentences_are_read(host, device):
    page = device()
    start_president(page, host.invite, 1)
    let_a_bot_play(page)
    expect(shield(page, "Deal verified. Was")).to_be_visible()
    (kept,) = json.loads(page.evaluate("localStorage['cardtable.witnesses']"))
    assert kept["verdicts"] == {"1": {"ok": True, "why": None}}

    def reload_with(ok, text, opening=None):
        old = [kept | {"verdicts": {1: {"ok": ok, "text": text}}, "openingFault": opening}]
        page.evaluate("(old) => localStorage['cardtable.witnesses'] = old", json.dumps(old))
        page.reload()

    for doubt in ("", ". This device took no part in the shuffle"):
        reload_with(True, f"Deal verified{doubt and doubt + '.'}")
        expect(shield(page, f"Deal verified{doubt}. Was")).to_be_visible()
    for opening in (None, "The host changed a sealed number in the shuffle."):
        reload_with(False, "The round's log is incomplete.", opening)
        expect(page.locator(".shield-warning")).to_contain_text(opening or "is incomplete")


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
    expect(page.locator(".curtain .shield-warning")).to_contain_text("not of the day")
