"""Telling a person what the playouts showed: the largest thing in which two moves differed."""

import numpy as np

from engine.bots.spades.judging import Outcomes, chances, gains
from engine.bots.spades.playouts import BAGS, CONTRACT, NILS
from engine.bots.spades.table import Table, nil_stands, partner_of
from engine.cards import show


def _named(move: str) -> str:
    verb, _, rest = move.partition(" ")
    if verb == "play":
        return show(rest)
    return {"bid": f"a bid of {rest}", "look": "looking first"}.get(verb, move)


def _share(label: str, rates: list[float], other: str) -> str | None:
    first, second = (f"{rate:.0%}" for rate in rates)
    return (
        None if first == second else f"{label} {first} of the time, against {second} with {other}"
    )


def _clauses(
    table: Table, moves: tuple[str, str], outcomes: Outcomes
) -> list[tuple[float, str | None]]:
    """Each way in which the first move may be better, after the points that it accounts for."""
    side, other = table.turn & 1, _named(moves[1])
    ours, theirs = outcomes[:, :, side], outcomes[:, :, 1 - side]
    edge, their_edge = (each[0].mean(axis=0) - each[1].mean(axis=0) for each in (ours, theirs))
    made, set_them = (
        (ours[..., CONTRACT] > 0).mean(axis=1),
        (theirs[..., CONTRACT] < 0).mean(axis=1),
    )
    nil_made = (ours[..., NILS] > 0).mean(axis=1)
    nil_broken = (theirs[..., NILS] <= 0).mean(axis=1)
    bags, their_bags = ours[..., BAGS].mean(axis=1), theirs[..., BAGS].mean(axis=1)

    gain = gains(table, outcomes).mean(axis=1)
    for_bags = gain[0] - gain[1] - sum(edge[c] - their_edge[c] for c in (CONTRACT, NILS))
    clauses = [
        (-their_edge[CONTRACT], _share("set the opponents", set_them, other)),
        (-their_edge[NILS], _share("broke the opponents' nil", nil_broken, other)),
    ]
    if made[0] > made[1]:
        clauses.append((edge[CONTRACT], _share("made your contract", made, other)))
    elif not moves[0].startswith("play"):
        clauses.append(
            (edge[CONTRACT], f"scored more than {other}, and was made {made[0]:.0%} of the time")
        )
    if moves[0].endswith("nil"):
        clauses.append(
            (np.inf, f"came home {nil_made[0]:.0%} of the time, and scored more than {other}")
        )
    elif moves[1].endswith("nil"):
        clauses.append(
            (np.inf, f"scored more than {other}, which failed {1 - nil_made[1]:.0%} of the time")
        )
    elif nil_stands(table, table.turn) or nil_stands(table, partner_of(table.turn)):
        clauses.append((edge[NILS], _share("kept your side's nil", nil_made, other)))
    if table.bag_penalty and bags[1] - bags[0] >= max(0.1, their_bags[0] - their_bags[1]):
        clauses.append((for_bags, f"took {bags[0]:.1f} bags, against {bags[1]:.1f} with {other}"))
    elif table.bag_penalty and their_bags[0] - their_bags[1] >= 0.1:
        told = f"gave the opponents {their_bags[0]:.1f} bags, against {their_bags[1]:.1f}"
        clauses.append((for_bags, f"{told} with {other}"))
    return clauses


def finding(table: Table, better: str, worse: str, outcomes: Outcomes) -> str:
    """`outcomes` holds the playouts of the better move, and then of the worse."""
    gain, other = gains(table, outcomes).mean(axis=1), _named(worse)
    if gain[0] <= gain[1]:
        clause = _share("won the match", list(chances(table, outcomes).mean(axis=1)), other)
    else:
        told = [
            (points, text)
            for points, text in _clauses(table, (better, worse), outcomes)
            if text and points > 0
        ]
        clause = max(told)[1] if told else None
    clause = clause or f"did only a little better than {other}"
    return f"In {outcomes.shape[1]} likely deals played out, {_named(better)} {clause}."
