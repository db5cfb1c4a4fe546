from client.terminal.replay import viewer
from client.terminal.replay.app import ReplayApp
from engine.cards import show
from engine.record import referee, steps, write_record
from engine.registry import GAMES
from tests.client.terminal.seeing import running
from tests.playing import positions


def recorded(name, players=("Ana", "Bo", "Cy", "Dee"), **options):
    events = [event for _, step in positions(GAMES[name], options, 1) for event in step]
    return referee(write_record(name, options, players, events))


async def test_a_replay_steps_jumps_and_changes_seat():
    record = recorded("spades", rounds=2)
    first_bid = list(steps(record))[1].told(record.players)
    bos_hand = show(*record.events[0].hands[1])
    async with running(ReplayApp(record, None)) as replay:
        await replay.sees(f"Bo +{bos_hand}")
        await replay.press("right")
        await replay.sees(first_bid)
        await replay.press("left", "v")
        await replay.click("As Cy")
        await replay.sees("(?s)as Cy.*The cards are dealt")
        assert bos_hand not in replay.text

        await replay.click("j Jump")
        await replay.click("Hand 2")
        await replay.click("Trick 5")
        await replay.sees("Hand 2 of 2, trick 5")
        await replay.press("up")
        await replay.sees("Hand 2 of 2, trick 4")
        await replay.press("pageup", "pageup", "down")
        await replay.sees("Hand 1 of 2, trick 1")
        await replay.click("─(?= \n)")
        await replay.sees(f"Total +{record.state.totals[0]} +Total +{record.state.totals[1]}")
        await replay.press("c")
        await replay.sees(f"[⠁-⣿].*{max(record.state.totals)} (Ana & Cy|Bo & Dee)")


async def test_a_replay_plays_to_the_end_and_stops_with_names_as_text(monkeypatch):
    monkeypatch.setattr(viewer, "_STEP_SECONDS", 0.01)
    record = recorded("president", ["[/]\x1b[31m", "Bo", "Bo"], seats=3, rounds=1)
    async with running(ReplayApp(record, 0)) as replay:
        await replay.sees(r"as \[/\]\[31m")
        await replay.press("end", "up", "up", "space")
        await replay.sees("(?s)The match goes to.*Space Play")
        assert "Bo 1" in replay.text and "Bo 2" in replay.text
        assert "\x1b" not in replay.text


async def test_a_window_too_small_for_the_table_says_so():
    async with running(ReplayApp(recorded("spades", rounds=1), None)) as replay:
        await replay.sees("The cards are dealt")
        assert "Enlarge" not in replay.text
        await replay.pilot.resize_terminal(60, 24)
        await replay.sees("Enlarge the window to 80×24")
        await replay.pilot.resize_terminal(80, 24)
        await replay.until(lambda: "Enlarge" not in replay.text)
