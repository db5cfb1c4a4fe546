"""Spades at the table."""

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from client.terminal.games.face import Face
from client.terminal.table.canvas import Canvas
from client.terminal.table.cards import CARD_HEIGHT, CARD_WIDTH, card_face, card_words, spoken
from client.terminal.table.scene import Scene
from client.terminal.ui.actions import pressing
from client.terminal.ui.palette import BAD, GOLD, GOOD, LIT, MUTED, PAPER, PAPER_DULL, PLAQUE
from client.terminal.ui.rows import fitted
from client.terminal.wording import Names, counted, side_names
from engine.cards import SUIT_NAMES, Card, Hand
from engine.spades.scoring import BAG_LIMIT, NIL, SideScore
from engine.spades.view import Result, SpadesView, Trick

_TRICKS = 13
_CORNER_WIDTH = 26
_WORDS_IN_A_ROW = 7
# From the middle of the felt, for each place round it.
_CARD_OFFSETS = ((0, 2), (-8, 0), (0, -2), (8, 0))


class SpadesFace(Face[SpadesView]):
    bout_word = "trick"
    rules = (
        "You and the player opposite are partners. Each bids the tricks that they will take, or "
        "nil for none. Follow suit if you can; spades are trumps. A side that makes its bid scores "
        "10 a trick, and loses as much if it falls short. Extra tricks are bags. A nil wins or "
        "loses 100."
    )

    def bout(self, view: SpadesView) -> int:
        return 0 if view.phase == "bidding" else min(len(view.tricks) + 1, _TRICKS)

    def draw_felt(self, felt: Canvas, scene: Scene, view: SpadesView) -> None:
        ours = (view.seat or 0) % 2
        for side, x in ((ours, 2), (1 - ours, felt.width - 2 - _CORNER_WIDTH)):
            felt.write(x, 0, *_standing(view, side, side_names(view.game, scene.names)[side]))
        if scene.words:
            _draw_words(felt, scene)
        elif view.trick:
            _draw_trick(felt, scene, view.leader, view.trick, None)
        elif view.tricks:
            last = view.tricks[-1]
            _draw_trick(felt, scene, last.leader, last.cards, last.winner)
        broken = Text("♠ broken", GOLD) if view.broken else Text("♠ not broken", MUTED)
        felt.write(2, felt.height - 1, broken)
        if view.tricks:
            last = view.tricks[-1]
            taker = Text(f"Last trick: {scene.names[last.winner]}", MUTED)
            taker.truncate(_CORNER_WIDTH, overflow="ellipsis")
            felt.flush_right(felt.height - 2, taker, card_words(last.cards))

    def seat_details(self, view: SpadesView, seat: int) -> list[tuple[Text, Text]]:
        bid, taken = view.bids[seat], view.taken[seat]
        if bid is None:
            said = Text("no bid yet" if view.looked[seat] else "not looked", MUTED)
        elif bid == NIL:
            said = Text("blind nil" if view.blind[seat] else "nil", BAD if taken else GOLD)
        else:
            said = Text(f"bid {bid}")
        if view.phase == "play":
            return [(said, Text(f"took {taken}", "bold"))]
        return [(said, Text("dealer" if seat == view.dealer else "", MUTED))]

    def prompt(self, view: SpadesView, names: Names, move: str | None) -> str:
        if "look" in view.legal:
            return "Look at your cards" + (", or bid blind nil." if len(view.legal) > 1 else ".")
        if view.phase == "play":
            return f"Your turn: {_suit_led(view)} were led." if view.trick else "Your lead."
        partner = view.bids[((view.seat or 0) + 2) % 4] or 0
        together = partner + (int(move.split()[1]) if move and move.startswith("bid") else 0)
        if together > _TRICKS:
            return f"Careful: your side would need {together} tricks, and there are only {_TRICKS}."
        return "Your bid: how many tricks will you take?"

    def why_not(self, view: SpadesView, code: str) -> str:
        if code == "follow":
            return f"You hold {_suit_led(view)}, so you must play one."
        return "Spades cannot be led until they are broken."

    def pick(self, view: SpadesView, chosen: Hand, card: Card) -> Hand:
        return (card,)

    def move_for(self, view: SpadesView, chosen: Hand) -> str | None:
        move = " ".join(["play", *chosen])
        return move if move in view.legal else None

    def unseen(self, view: SpadesView) -> int:
        return 0 if view.seat is None else view.counts[view.seat]

    def first_word(self, words: tuple[str, ...]) -> str:
        return "bid 3" if "bid 3" in words else words[0]

    def ending(self, view: SpadesView, names: Names) -> Text:
        last = view.tricks[-1]
        return Text.assemble(f"{names[last.winner]} took the last trick: ", card_words(last.cards))

    def look_back(self, view: SpadesView, names: Names) -> RenderableType:
        if not view.tricks:
            return Text("No trick has been taken yet.")
        return Group(*_trick_lines(view.tricks[-1], names))

    def score_sheet(self, view: SpadesView, names: Names) -> RenderableType:
        sheet = Table.grid(Column(ratio=1), Column(ratio=1), expand=True, padding=(0, 4))
        ours = (view.seat or 0) % 2
        sides = [_side_sheet(view, side, names) for side in (ours, 1 - ours)]
        height = max(len(top) for top, _ in sides)
        tables = []
        for top, bottom in sides:
            table = Table.grid(Column(ratio=1, no_wrap=True), Column(justify="right"), expand=True)
            for row in (*top, *[(Text(" "),)] * (height - len(top)), *bottom):
                table.add_row(*row)
            tables.append(table)
        sheet.add_row(*tables)
        return sheet


def _suit_led(view: SpadesView) -> str:
    return SUIT_NAMES[view.trick[0][1]]


def _standing(view: SpadesView, side: int, name: str) -> list[Text]:
    contract, needs = view.contracts[side], view.needs[side]
    progress = Text(f"Bid {contract}, ") if contract else Text("No contract", MUTED)
    if contract:
        progress.append(*((f"needs {needs}", GOLD) if needs else ("made", GOOD)))
    score = Text(f"{view.totals[side]} points")
    if view.options.bag_penalty:
        score.append(f", {counted(view.bags[side], 'bag')}")
    return [fitted(name, _CORNER_WIDTH, "bold"), score, progress]


def _draw_trick(felt: Canvas, scene: Scene, leader: int, cards: Hand, winner: int | None) -> None:
    x, y = (felt.width - CARD_WIDTH) // 2, (felt.height - CARD_HEIGHT) // 2
    for position, card in enumerate(cards):
        seat = (leader + position) % 4
        across, down = _CARD_OFFSETS[scene.place_of(seat)]
        paper = PAPER if winner in (None, seat) else PAPER_DULL
        felt.write(x + across, y + down, *card_face(card, paper))


def _draw_words(felt: Canvas, scene: Scene) -> None:
    chips = []
    for word in scene.words:
        mark = "▸" if word == scene.cursor else " "
        label = f"{mark}{spoken(word.removeprefix('bid ')):^2} "
        chips.append(pressing(word, Text(label, LIT if word in scene.chosen else f"on {PLAQUE}")))
    for row, start in enumerate(range(0, len(chips), _WORDS_IN_A_ROW)):
        line = Text(" ").join(chips[start : start + _WORDS_IN_A_ROW])
        felt.centre(felt.height // 2 - 1 + 2 * row, line)


def _trick_lines(trick: Trick, names: Names) -> list[Text]:
    lines = []
    for position, card in enumerate(trick.cards):
        seat = (trick.leader + position) % 4
        took = ("  took the trick", GOLD) if seat == trick.winner else ""
        lines.append(Text.assemble(fitted(card_words((card,)), 5), names[seat], took))
    return lines


_Line = tuple[Text, Text]


def _points(label: str, points: int) -> _Line:
    return Text(label), Text(f" {points:+}", GOOD if points >= 0 else BAD)


def _side_sheet(view: SpadesView, side: int, names: Names) -> tuple[list[_Line], list[_Line]]:
    """The lines that explain a side's points, and those that sum them up."""
    result = view.results[-1]
    score = result.sides[side]
    top = [
        (
            Text(names[seat], "bold"),
            Text(f" bid {result.bids[seat] or 'nil'}, took {result.tricks[seat]}"),
        )
        for seat in (side, side + 2)
    ]
    bottom = [
        (Text(" "), Text()),
        _points("This hand", score.points),
        (Text("Total", f"bold {GOLD}"), Text(str(view.totals[side]), f"bold {GOLD}")),
    ]
    if view.options.bag_penalty:
        bottom.append((Text("Bags carried", MUTED), Text(f"{score.bags} of {BAG_LIMIT}", MUTED)))
    return [*top, (Text(" "), Text()), *_explained(score, result, side, names)], bottom


def _explained(score: SideScore, result: Result, side: int, names: Names) -> list[_Line]:
    lines = []
    if score.contract:
        raised = score.contract > sum(result.bids[seat] or 0 for seat in (side, side + 2))
        how = "made" if score.contract_points > 0 else f"{score.contract - score.counted} short"
        what = f"{'Raised to' if raised else 'Contract of'} {score.contract}, {how}"
        lines.append(_points(what, score.contract_points))
    for nil in score.nils:
        how = f"{'Blind nil' if nil.blind else 'Nil'} {'made' if nil.points > 0 else 'failed'}"
        lines.append(_points(f"{how}: {names[nil.seat]}", nil.points))
    if score.new_bags:
        lines.append(_points(f"{counted(score.new_bags, 'bag')}, 1 each", score.new_bags))
    if score.penalty:
        lines.append(_points(f"Penalty: {BAG_LIMIT} bags reached", score.penalty))
    return lines
