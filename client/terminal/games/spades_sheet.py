"""A hand of Spades as a score sheet, on which every point has its line."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.align import Align
from rich.table import Column, Table
from rich.text import Text

from client.terminal.ui.fitting import fitted, spread
from client.terminal.ui.palette import BAD, GOLD, GOOD, MUTED
from client.wording import Names, counted
from engine.spades.scoring import seats_of
from engine.spades.view import SpadesView

_WIDTH = 33


def a_row_each(view: SpadesView, names: Names) -> Table:
    headings = ("Bid", "Took", "Tricks", "Nil", "Bags", "Penalty", "Hand", "Total")
    numbers = (Column(heading, justify="right") for heading in headings)
    sheet = Table("Player", *numbers, box=None, expand=True, header_style=MUTED, pad_edge=False)
    result = view.results[-1]
    for seat, score in enumerate(result.sides):
        nil, bid = sum(nil.points for nil in score.nils), result.bids[seat]
        parts = (score.contract_points, nil, score.new_bags, score.penalty)
        sheet.add_row(
            fitted(names[seat], 12),
            "–" if bid is None else str(bid or "nil"),
            str(result.tricks[seat]),
            *(f"{points:+}" if points else "" for points in parts),
            f"{score.points:+}",
            Text(str(view.totals[seat]), "bold"),
            style=GOLD if seat == view.seat else "",
        )
    return sheet


def side_by_side(view: SpadesView, names: Names) -> Align:
    ours, blank = (view.seat or 0) % 2, Text(" " * _WIDTH)
    blocks = []
    for part in (_bids, _explained, _sums):
        sides = (part(view, side, names) for side in (ours, 1 - ours))
        blocks.append(Text("\n").join(map(Text("    ").join, zip_longest(*sides, fillvalue=blank))))
    return Align.center(Text("\n\n").join(blocks))


def _line(left: str, right: str, style: str = "") -> Text:
    return spread(Text(left, style), Text(right, style), _WIDTH)


def _points(label: str, points: int) -> Text:
    return spread(Text(label), Text(f"{points:+}", GOOD if points >= 0 else BAD), _WIDTH)


def _bids(view: SpadesView, side: int, names: Names) -> Iterator[Text]:
    result = view.results[-1]
    blind = {nil.seat for nil in result.sides[side].nils if nil.blind}
    for seat in seats_of(side):
        bid = "blind nil" if seat in blind else f"bid {result.bids[seat] or 'nil'}"
        did = ("" if result.bids[seat] is None else f"{bid}, ") + f"took {result.tricks[seat]}"
        yield spread(Text(names[seat], "bold"), Text(did), _WIDTH)


def _explained(view: SpadesView, side: int, names: Names) -> Iterator[Text]:
    result = view.results[-1]
    score = result.sides[side]
    if result.bids[side] is None:
        yield _points(f"{counted(score.counted, 'trick')}, 10 each", score.contract_points)
    if score.contract:
        raised = score.contract > sum(result.bids[seat] or 0 for seat in seats_of(side))
        how = "made" if score.contract_points > 0 else f"{score.contract - score.counted} short"
        what = f"{'Raised to' if raised else 'Contract of'} {score.contract}, {how}"
        yield _points(what, score.contract_points)
    for nil in score.nils:
        how = f"{'Blind nil' if nil.blind else 'Nil'} {'made' if nil.points > 0 else 'failed'}"
        yield _points(f"{how}: {names[nil.seat]}", nil.points)
    if score.new_bags:
        yield _points(f"{counted(score.new_bags, 'bag')}, a point each", score.new_bags)
    if score.penalty:
        yield _points(f"Penalty for every {view.options.bag_limit} bags", score.penalty)


def _sums(view: SpadesView, side: int, names: Names) -> Iterator[Text]:
    score = view.results[-1].sides[side]
    yield _points("This hand", score.points)
    yield _line("Total", str(view.totals[side]), f"bold {GOLD}")
    if view.options.bag_penalty:
        yield _line("Bags carried", f"{score.bags} of {view.options.bag_limit}", MUTED)
