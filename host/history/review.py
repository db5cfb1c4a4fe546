"""Master going over one seat's decisions in a finished match, from what that seat could see."""

from concurrent.futures import BrokenExecutor

from msgspec import Struct
from msgspec.structs import replace

from client.protocol.screen import Finding, Review
from engine.bots.roster import seed_from
from engine.record import Record, steps
from engine.values import Dealt, Move, View
from host.thinking import Thinkers
from host.visitor import Visitor

_MOST_FINDINGS = 5


class Decision(Struct, frozen=True):
    step: int
    view: View
    move: str


def decisions_of(record: Record, seat: int) -> list[Decision]:
    """The seat's moves that had an alternative."""
    found, number = [], 0
    for step in steps(record):
        event = step.events[0]
        if isinstance(event, Move) and event.seat == seat:
            view = record.game.view(step.before, seat)
            if len(view.legal) > 1:
                found.append(Decision(number, view, event.text))
        number = 0 if isinstance(event, Dealt) else number + 1
    return found


async def run_review(
    thinkers: Thinkers, visitor: Visitor, review: Review, decisions: list[Decision]
) -> None:
    for decision in decisions:
        view, findings = decision.view, review.findings
        try:
            mistake = await thinkers.assess(
                view, decision.move, seed_from(view.round, decision.step)
            )
        except BrokenExecutor:
            visitor.show(review=replace(review, failed="The review's worker stopped; try again."))
            return
        if mistake:
            verdict = (mistake.better, mistake.why, mistake.cost, mistake.margin)
            found = (*findings, Finding(view.round, decision.step, decision.move, *verdict))
            findings = tuple(sorted(found, key=lambda finding: -finding.cost)[:_MOST_FINDINGS])
        review = replace(review, done=review.done + 1, findings=findings)
        visitor.show(review=review)
