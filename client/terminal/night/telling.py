"""A night in words and lines, for the live page and for past ones."""

from collections.abc import Sequence

from rich.text import Text

from client.protocol.night import NightPlan, NightStanding, NightView, TableProgress
from client.protocol.replies import Sitter
from client.terminal.stay import Stay
from client.terminal.ui.fitting import fitted
from client.terminal.ui.palette import GOLD, MUTED
from client.wording import counted, listed, side_names


def plan_line(stay: Stay, plan: NightPlan) -> str:
    kind = f"duplicate {plan.format}" if plan.duplicate else plan.format
    return f"{stay.heading(plan.game, '', plan.rules_name)}, {kind}"


def who_plays(sides: Sequence[int], seats: Sequence[Sitter]) -> str:
    teams = side_names(sides, [sitter.name for sitter in seats])
    return (", " if len(teams) > 2 else " against ").join(teams)


def won_by(winners: Sequence[str]) -> str:
    return f"Won by {listed(winners)}." if winners else "Nobody played a sitting, so nobody won."


def what_now(night: NightView, me: str | None) -> str:
    """The one thing that this person needs to know."""
    you, organiser = night.you, night.organiser.name if night.organiser else "the organiser"
    if night.stage == "finished":
        ranked = any(line.player == me for line in night.standings)
        unranked = " You missed or left every sitting, so you are not ranked."
        return f"The night is over. {won_by(night.winners)}" + unranked * (
            you.signed_in and not ranked
        )
    if you.table and you.seat is not None:
        return _own_table(night, you.table, you.seat)
    if not you.signed_in:
        return "You are not signed in."
    if you.sitting_out:
        return "You are sitting one out."
    if night.stage != "gathering":
        return "The draw is being made." if night.stage == "drawing" else "You play next sitting."
    if night.wait_for:
        return f"You are signed in. It begins with {counted(night.wait_for, 'player')}."
    next_step = "Draw when everyone is in" if you.organising else f"{organiser} makes the draw next"
    return f"You are signed in. {next_step}."


def _own_table(night: NightView, number: int, seat: int) -> str:
    progress = night.progress[number - 1 : number]
    if progress and progress[0].status != "running":
        return "Your table has finished. Others are still playing."
    others = [(s, who.name) for s, who in enumerate(night.draw[number - 1].seats) if s != seat]
    partners = [name for s, name in others if night.sides[s] == night.sides[seat]]
    rivals = listed(name for s, name in others if night.sides[s] != night.sides[seat])
    beside = f" with {listed(partners)}," if partners else ""
    return f"You are at table {number},{beside} against {rivals}."


def progress_words(progress: TableProgress, plan: NightPlan, round_word: str) -> str:
    if progress.status != "running":
        return "finished" if progress.status == "finished" else "ended early"
    if progress.paused:
        return "paused"
    if progress.waiting_for:
        return f"waiting for {listed(progress.waiting_for)}"
    return f"{round_word} {progress.rounds + 1} of {plan.rounds}"


def standing_line(standing: NightStanding, me: str | None) -> Text:
    sittings = " ".join("  –" if part is None else f"{part:3.0f}" for part in standing.sittings)
    return Text.assemble(
        f"{standing.place:>3}  ",
        fitted(standing.name, 26, GOLD if standing.player == me else ""),
        (f"{standing.percent:5.1f}%  ", "bold"),
        f"{standing.margin:+7.1f}  ",
        (sittings, MUTED),
    )
