"""A live table in words: who its players are, whom it waits for, and how a round came out."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from client.protocol.replies import Sitter
from client.protocol.screen import Notice, SeatView, TableView
from client.terminal.games import FACES
from client.terminal.table.cards import card_words
from client.terminal.table.scene import Player
from client.terminal.ui.actions import pressing
from client.terminal.ui.palette import BAD, GOLD, GOOD, MUTED
from client.witness import Verdict
from client.wording import Names, by_side, counted, listed, percentages, side_names
from engine.match.state import ClaimMade
from engine.values import View
from engine.words import say

WHY_NO_SEAT: dict[Notice, str] = {
    "declined": "The table said no to your request.",
    "freed": "The table's leader freed your seat.",
    "handed_on": "The table gave your seat to someone else.",
    "absent": "You were away, so they went on without you.",
    "taken": "Somebody is playing that seat.",
}


def player_of(seat: SeatView) -> Player:
    if not seat.player:
        return Player(seat.name, seat.level)
    if seat.stood_in or seat.away:
        return Player(seat.name, "stand-in" if seat.stood_in else "away")
    return Player(seat.name, counted(seat.hints, "hint") if seat.hints else "")


def players_at(table: TableView) -> tuple[Player, ...]:
    """Once the match is over, each seat goes by whose result it is."""
    if not table.credited:
        return tuple(map(player_of, table.seats))
    return tuple(
        player_of(seat) if sitter.player == seat.player else Player(sitter.name, sitter.level or "")
        for seat, sitter in zip(table.seats, table.credited, strict=True)
    )


def verdict_mark(verdict: Verdict) -> Text:
    if not verdict.checked:
        return pressing("f", Text(f"Deal {verdict.round} not checked", MUTED))
    if verdict.ok:
        return pressing("f", Text(f"✓ Deal {verdict.round} verified", GOOD))
    return pressing("f", Text(f"✗ Deal {verdict.round} not verified", f"bold {BAD}"))


def waiting_for(table: TableView, view: View, names: Names) -> str:
    if table.abandoned_by:
        return f"{table.abandoned_by} ended the match."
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


def _outcome(view: View, names: Names, own: int | None) -> str:
    if not view.winners:
        return "Who won waits until the other tables have played these cards."
    if len(view.winners) == len(names):
        return "The match is a draw."
    winners = ["You"] * (own in view.winners) + [names[s] for s in view.winners if s != own]
    verb = "win" if len(winners) > 1 or own in view.winners else "wins"
    return f"{listed(winners)} {verb} the match!"


def _claimed(view: View, names: Names, claim: ClaimMade) -> Text:
    held = [card_words(FACES[view.game].arranged(view, hand)) for hand in claim.hands]
    others = (Text(f"{names[s]} ") + cards for s, cards in enumerate(held) if s != claim.seat)
    return Text.assemble(
        f"{names[claim.seat]} claimed the rest with ",
        held[claim.seat],
        ".\n",
        Text(" · ").join(others),
    )


def score_notes(
    table: TableView, view: View, names: Names, verdict: Verdict | None, claim: ClaimMade | None
) -> Iterator[Text]:
    yield _claimed(view, names, claim) if claim else FACES[view.game].ending(view, names)
    if verdict:
        yield verdict_mark(verdict)
        if verdict.caveat:
            yield Text(verdict.caveat, MUTED)
    elif table.match:
        yield Text("Checking the deal…", MUTED)


def result_notes(table: TableView, view: View, names: Names, me: str | None) -> Iterator[Text]:
    sitters = enumerate(table.credited)
    own = next((seat for seat, sitter in sitters if me and sitter.player == me), None)
    yield Text(f"\n{_outcome(view, names, own)}", f"bold {GOLD}")
    if table.percents:
        sides = side_names([seat.side for seat in table.seats], names)
        yield Text(f"Duplicate: {by_side(sides, percentages(table.percents))}")
    if taken_back := sum(seat.taken_back for seat in table.seats):
        yield Text(say("result-take-backs", count=taken_back))
    counts = me is not None and me in table.counts_for
    seat = table.counts_for.index(me) if counts else table.seat
    if seat is not None and seat != own:
        cost = "but its loss still counts as yours" if counts else "so its result is not yours"
        yield Text(f"You did not make most of your seat's moves, {cost}.")


def next_match(table: TableView) -> str:
    """How the people of a rematch would differ from this match's, if they would."""
    changes = (
        (_but(table.next_match, table.seats), "with {}"),
        (_but(table.seats, table.next_match), "without {} (away)"),
        (_but(table.waiting, table.next_match), "no room for {}"),
    )
    told = "; ".join(phrase.format(listed(names)) for names, phrase in changes if names)
    return told and f"Next match: {told}."


def _but(people: Sequence[Sitter | SeatView], others: Sequence[Sitter | SeatView]) -> list[str]:
    players = {None, *(other.player for other in others)}
    return [person.name for person in people if person.player not in players]
