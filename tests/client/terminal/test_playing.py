"""Whole matches, through the screen and the keys, at a real host."""

import asyncio

from msgspec.structs import replace

from client.keyring import Keyring
from engine.bots import roster
from engine.cards import show
from engine.president.game import President
from engine.words import Fact
from tests.client.terminal.seeing import at_a_match, joining
from tests.club import hosting, in_round, on_turn


async def make_a_move(ana):
    """Enter chooses what the cursor is on, and Enter again commits to it."""
    before, keys = ana.view, ["enter"]
    if before.legal != ("pass",):
        keys = ["enter", "right", "enter", "enter"] if getattr(before, "owes", 0) == 2 else keys * 2
    await ana.press(*keys)
    await ana.until(lambda: ana.view != before)


async def play_out_the_round(ana):
    while True:
        await ana.until(lambda: ana.view.legal or ana.view.phase in ("scored", "finished"))
        if not ana.view.legal:
            return
        if ana.view.game == "spades" and len(ana.view.hand) == 1:
            # The last card plays itself.
            await ana.until(lambda: not ana.view.hand)
            continue
        await ana.sees("Enter (Choose|Pass)")
        await make_a_move(ana)


async def test_a_match_of_spades_is_played_by_keyboard_from_the_name_to_a_rematch(club, tmp_path):
    async with joining(club.invite, keyring=Keyring(tmp_path / "keys")) as ana:
        await ana.sees("What should the others call you")
        await ana.press(*"Ana", "enter")
        await ana.sees("No table is open yet")
        await ana.press("n", "right", "down", "left", "left", *["down"] * 3, "right")
        await ana.sees("Fixed length +◂ 5 ▸")
        await ana.press(*["left"] * 4, *["down"] * 4, "enter", "down", "right", "s")
        await ana.sees("(?s)Fixed length 1 · Hints.*You may bid blind nil")
        await ana.press("s")
        await ana.sees(r"(?s)Blind nil.*▒▒▒")
        await make_a_move(ana)
        await ana.sees("Your bid")
        await ana.press("4", "enter")
        await ana.sees("bid 4 +took 0")
        await play_out_the_round(ana)

        await ana.sees("✓ Deal 1 verified")
        assert f"bid 4, took {ana.view.taken[0]}" in ana.text
        await ana.sees(f"Total +{ana.view.totals[0]} +Total +{ana.view.totals[1]}")
        await ana.sees("the match!|is a draw")
        assert len(list((tmp_path / "keys").glob("receipts*"))) == 1

        await ana.press("r")
        await ana.sees("Look at your cards")
        await ana.press("m")
        await ana.click("Leave ")
        await ana.click("Leave for good ")
        await ana.click("Open a new table")
        await ana.sees("(?s)Spades.*Fixed length +◂ 1 ▸.*Nil +1 changed")


async def test_a_match_of_president_is_played_by_keyboard_at_seven_seats(club):
    async with at_a_match(club, game="president", seats=7, rounds=2) as ana:
        await play_out_the_round(ana)
        await ana.sees("(?s)Vice-Scum.*✓ Deal 1 verified.*Press Enter to go on")
        await ana.press("enter")
        await ana.sees("Round 2 of 2")
        await play_out_the_round(ana)
        await ana.sees("(?s)✓ Deal 2 verified.*(the match!|is a draw).*Rematch")
        await ana.sees(f"Ana .* {ana.view.totals[0]} ")


async def pass_until_round_two(guest):
    while await guest.sees(lambda s: on_turn(s) or in_round(2)(s)) and guest.view["round"] == 1:
        await guest.move(guest.view["legal"][0])


async def test_a_president_gives_back_two_chosen_cards(tmp_path):
    async with hosting(tmp_path / "t.db") as club:
        first, *others = await club.seated(
            "Ana", "Bo", "Cy", game="president", seats=3, rounds=2, exchange=True
        )
        await asyncio.gather(first.play_until(in_round(2)), *map(pass_until_round_two, others))
        await first.hang_up()
        async with joining(club.invite, keyring=first.keyring) as ana:
            await ana.sees("(?s)Got .*Choose 2 cards to give back to (Bo|Cy)")
            gift = show(ana.view.hand[0], ana.view.hand[-1])
            await ana.press("space", "left", "space")
            await ana.click(f"Enter Give {gift}")
            await ana.sees("Gave ")
            assert sorted(show(*ana.view.transfers[-1].cards).split()) == sorted(gift.split())


async def test_one_click_chooses_and_a_second_one_plays(club):
    async with at_a_match(club) as ana:
        await ana.click(r"(?<= )12(?= +13)")
        await ana.click("Enter Bid 12")
        await ana.sees("Your lead")
        first, corner = ana.view.hand[0], (2, 20)
        await ana.pilot.click(offset=corner)
        await ana.sees(f"Enter Play {show(first)}")
        assert first in ana.view.hand
        await ana.pilot.click(offset=corner)
        await ana.until(lambda: ana.view.tricks)
        assert (ana.view.bids[0], ana.view.tricks[0].cards[0]) == (12, first)


async def test_bid_practice_values_the_hand_and_a_hint_is_ready_to_play(club, monkeypatch):
    async def with_figures(view, level, seed):
        return replace(roster.choose(view, "sharp", seed), figures="It won 55%.", level="sharp")

    monkeypatch.setattr(club.services.bots, "advise", with_figures)
    async with at_a_match(club, mode="practice") as ana:
        await ana.sees(r"Expect \d+\.\d tricks")
        await ana.press("v")
        await ana.sees(r"(?s)The tricks to expect.*♠ \d+\.\d  \w")
        await ana.press("escape", "h")
        hinted = await ana.sees(r"Hint: (?:Bid (\d+)|Nil)")
        assert "(Sharp)" in ana.text and "55%" not in ana.text
        await ana.press("i")
        await ana.sees("It won 55%.")
        await ana.press("escape", "enter")
        await ana.until(lambda: ana.view.bids[0] == int(hinted[1] or 0))


async def test_a_move_made_while_the_host_is_down_is_played_when_it_returns(club):
    async with at_a_match(club) as ana:
        await ana.sees("Your bid")
        hand = ana.view.hand
        await club.stop()
        await ana.sees("The connection to the host is lost")
        await ana.press("5", "enter")
        await ana.sees("Sending")
        await club.start()
        await ana.sees("bid 5 +took 0")
        assert "lost" not in ana.text
        assert ana.view.hand == hand


async def test_a_host_in_trouble_says_so_in_full(club):
    async with at_a_match(club) as ana:
        cause = Fact("host-cause", {"error": "SQLITE_FULL"})
        club.services.log.trouble = Fact("refused-disk", {"error": cause})
        club.server.host.invites.show_host()
        await ana.sees(r"(?s)disk\s+is\s+full.*play\s+is\s+paused.*works\s+again")


async def test_a_deal_that_is_not_the_seeds_gets_a_warning(club, monkeypatch):
    def doctored(game, public, state, seat, honest=President.seat_view):
        return replace(honest(public, state, seat), dealt=state.dealt[1])

    monkeypatch.setattr(President, "seat_view", doctored)
    async with at_a_match(club, game="president", seats=7) as ana:
        await ana.press("m")
        await ana.click("Let a bot play for me")
        await ana.sees(r"(?s)gave\s+you\s+other\s+cards.*✗ Deal 1 not verified")


async def test_the_speed_is_set_from_the_menu_and_shown_in_the_title(club):
    async with at_a_match(club) as ana:
        await ana.press("m")
        await ana.click("Change the speed")
        await ana.click("Fast")
        await ana.sees("Hand 1 of 1 · fast")
