"""Spades at the table."""

from rich.console import Group, RenderableType
from rich.text import Text

from client.terminal.games.face import Face
from client.terminal.games.spades_sheet import score_sheet
from client.terminal.table.canvas import Canvas
from client.terminal.table.cards import CARD_HEIGHT, CARD_WIDTH, card_face, card_words, spoken
from client.terminal.table.scene import Scene
from client.terminal.ui.actions import pressing
from client.terminal.ui.fitting import clipped, fitted
from client.terminal.ui.palette import BAD, GOLD, GOOD, LIT, MUTED, PAPER, PAPER_DULL, PLAQUE
from client.terminal.wording import Names, counted, side_names
from engine.cards import SUIT_NAMES, Card, Hand
from engine.spades.scoring import NIL
from engine.spades.view import SpadesView, Trick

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
        sides = side_names(view.game, scene.names)
        felt.write(2, 0, *_standing(view, ours, sides[ours]))
        felt.flush_right(0, *_standing(view, 1 - ours, sides[1 - ours]))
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
            taker = clipped(f"Last trick: {scene.names[last.winner]}", _CORNER_WIDTH, MUTED)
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
        return score_sheet(view, names)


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
    return [clipped(name, _CORNER_WIDTH, "bold"), score, progress]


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
        label = f"{mark}{spoken(word.removeprefix('bid ')):>2}".ljust(4)
        label += " " * (len(scene.words) < _WORDS_IN_A_ROW)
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
