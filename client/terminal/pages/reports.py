"""A live table in words: who its players are, whom it waits for, and how a round came out."""

from collections.abc import Iterator

from rich.text import Text

from client.protocol.screen import SeatView, TableView
from client.terminal.games import FACES
from client.terminal.table.scene import Player
from client.terminal.ui.actions import pressing
from client.terminal.ui.palette import BAD, GOLD, GOOD, MUTED
from client.terminal.wording import Names, counted, listed
from client.witness import Verdict
from engine.values import View


def player_of(seat: SeatView) -> Player:
    if not seat.player:
        return Player(seat.name, seat.level)
    if seat.stood_in or seat.away:
        return Player(seat.name, "stand-in" if seat.stood_in else "away")
    return Player(seat.name, counted(seat.hints, "hint") if seat.hints else "")


def verdict_mark(verdict: Verdict) -> Text:
    if verdict.ok:
        return pressing("f", Text(f"✓ Deal {verdict.round} verified", GOOD))
    return pressing("f", Text(f"✗ Deal {verdict.round} not verified", f"bold {BAD}"))


def waiting_for(table: TableView, view: View, names: Names) -> str:
    if table.abandoned:
        return "The match was abandoned."
    if table.stage == "over":
        return ""
    if view.phase == "waiting":
        return "Shuffling…"
    if view.phase != "scored":
        return f"Waiting for {listed(names[seat] for seat in view.turn)}…"
    if table.seat is not None and not table.seats[table.seat].ready:
        return "Press Enter to go on."
    reading = [s.name for s in table.seats if s.player and not (s.ready or s.away or s.stood_in)]
    return f"Waiting for {listed(reading)}…" if reading else "Dealing…"


def _outcome(view: View, names: Names) -> str:
    if len(view.winners) == len(names):
        return "The match is a draw."
    winners = ["you" if seat == view.seat else names[seat] for seat in view.winners]
    winners.sort(key=lambda name: name != "you")
    verb = "win" if len(winners) > 1 or view.seat in view.winners else "wins"
    sentence = f"{listed(winners)} {verb} the match!"
    return sentence[0].upper() + sentence[1:] if view.seat in view.winners else sentence


def score_notes(
    table: TableView, view: View, names: Names, verdict: Verdict | None
) -> Iterator[Text]:
    yield FACES[view.game].ending(view, names)
    if verdict:
        yield verdict_mark(verdict)
        if verdict.caveat:
            yield Text(verdict.caveat, MUTED)
    elif table.match:
        yield Text("Checking the deal…", MUTED)
    if view.phase == "finished":
        yield Text(f"\n{_outcome(view, names)}", f"bold {GOLD}")
        if table.tally:
            wins = ", ".join(f"{t.name} {t.wins} of {t.matches}" for t in table.tally)
            yield Text(f"Wins at this table: {wins}", MUTED)
