"""The figures behind a hint or a finding: the largest thing in which two moves differed."""

from typing import Any

from numpy.typing import NDArray

from engine.bots.comparison import Outcomes
from engine.bots.spades.heuristics.aims import rival_side
from engine.bots.spades.position import Position, my_side
from engine.bots.spades.search.judging import chances, gains
from engine.bots.spades.search.playouts import BAGS, CONTRACT, NILS
from engine.cards import show


def _named(move: str) -> str:
    verb, _, rest = move.partition(" ")
    if verb in ("play", "give"):
        return show(*rest.split())
    return {"bid": f"a bid of {rest}", "look": "looking first"}.get(verb, move)


def _more_often(did: str, happened: NDArray[Any], other: str) -> str:
    """Nothing, unless the first move's rate is the higher even when rounded."""
    first, second = (round(100 * rate) for rate in happened.mean(axis=1))
    return f"{did} {first}% of the time, against {second}% with {other}" if first > second else ""


def _about_bags(ours: Outcomes, theirs: Outcomes, other: str) -> str:
    took, gave = ours[..., BAGS].mean(axis=1), theirs[..., BAGS].mean(axis=1)
    if took[1] - took[0] >= max(0.1, gave[0] - gave[1]):
        return f"took {took[0]:.1f} bags, against {took[1]:.1f} with {other}"
    if gave[0] - gave[1] >= 0.1:
        return f"gave the opponents {gave[0]:.1f} bags, against {gave[1]:.1f} with {other}"
    return ""


def _largest_gain(
    position: Position, moves: tuple[str, str], outcomes: Outcomes, gain: float
) -> str:
    side, other = my_side(position), _named(moves[1])
    ours, theirs = outcomes[:, :, side], outcomes[:, :, rival_side(position)]
    kept, made = ours[..., NILS] > 0, ours[..., CONTRACT] > 0
    if moves[0].endswith("nil"):
        return f"came home {kept[0].mean():.0%} of the time, and scored more than {other}"
    if moves[1].endswith("nil"):
        return f"scored more than {other}, which failed {1 - kept[1].mean():.0%} of the time"

    about_contract = _more_often("made your contract", made, other)
    if not about_contract and moves[0].startswith("bid"):
        about_contract = f"scored more than {other}, and was made {made[0].mean():.0%} of the time"
    won, denied = (ours[0] - ours[1]).mean(axis=0), (theirs[1] - theirs[0]).mean(axis=0)
    for_bags = gain - (won + denied)[[CONTRACT, NILS]].sum()
    by_points = [
        (won[CONTRACT], about_contract),
        (won[NILS], _more_often("kept your side's nil", kept, other)),
        (denied[CONTRACT], _more_often("set the opponents", theirs[..., CONTRACT] < 0, other)),
        (denied[NILS], _more_often("broke the opponents' nil", theirs[..., NILS] <= 0, other)),
        (for_bags, _about_bags(ours, theirs, other) if position.bag_penalty else ""),
    ]
    return max(
        ((points, text) for points, text in by_points if text and points > 0), default=(0, "")
    )[1]


def figures(position: Position, better: str, worse: str, outcomes: Outcomes) -> str:
    """`outcomes` holds the playouts of the better move, and then of the worse."""
    first, second = gains(position, outcomes).mean(axis=1)
    if first > second:
        clause = _largest_gain(position, (better, worse), outcomes, first - second)
    else:
        clause = _more_often("won the match", chances(position, outcomes), _named(worse))
    clause = clause or f"did about as well as {_named(worse)}"
    return f"In {outcomes.shape[1]} likely deals played out, {_named(better)} {clause}."
