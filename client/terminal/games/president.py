"""President at the table."""

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from client.terminal.games.face import Face
from client.terminal.table.canvas import Canvas
from client.terminal.table.cards import CARD_HEIGHT, CARD_WIDTH, card_face, card_words, cards_of
from client.terminal.table.scene import Scene
from client.terminal.ui.fitting import clipped, fitted
from client.terminal.ui.palette import ALARM, GOLD, MUTED, PAPER, PAPER_DULL
from client.terminal.wording import Names, counted
from engine.cards import Card, Hand, show, show_rank
from engine.president.ranking import ORDER, weakest_first
from engine.president.view import Play, PresidentView

_SETS = ("", "a single card", "a pair", "three of a rank", "four of a rank")


class PresidentFace(Face[PresidentView]):
    bout_word = "pile"
    rules = (
        "Be first to get rid of your cards. Open a pile with one to four cards of a rank. The "
        "others lay as many of a stronger rank, or pass and sit that pile out; whoever laid last "
        "opens the next. Threes are weakest and twos strongest, as the bar on each card shows."
    )

    def bout(self, view: PresidentView) -> int:
        return view.pile

    def draw_felt(self, felt: Canvas, scene: Scene, view: PresidentView) -> None:
        y = (felt.height - CARD_HEIGHT) // 2
        if view.revolution:
            felt.centre(y - 2, Text(" Revolution! Low cards beat high ", ALARM))
        if laid := _last_laid(view):
            x = (felt.width - len(laid.cards) * (CARD_WIDTH + 1) + 1) // 2
            for index, card in enumerate(laid.cards):
                face = card_face(card, PAPER if view.top else PAPER_DULL)
                felt.write(x + index * (CARD_WIDTH + 1), y, *face)
            caption = ("from " if view.top else "pile won by ") + scene.names[laid.seat]
            felt.centre(y + CARD_HEIGHT, clipped(caption, 32, MUTED))
        elif view.phase == "exchange":
            felt.centre(y + 1, Text("The exchange", MUTED))
        for transfer in view.transfers:
            cards = card_words(transfer.cards)
            if transfer.seat == view.seat:
                felt.write(2, felt.height - 1, Text.assemble(("Gave ", MUTED), cards))
            else:
                felt.flush_right(felt.height - 1, Text.assemble(("Got ", MUTED), cards))

    def seat_details(self, view: PresidentView, seat: int) -> list[tuple[Text, Text]]:
        # Last round's titles lapse when this round gives its first, so that no two seats share one.
        titled = view.results and all(place is None for place in view.places)
        title = view.titles[view.results[-1].places.index(seat)] if titled else ""
        standing = (Text(title, MUTED), Text(f"{view.totals[seat]}pt", MUTED))
        if (place := view.places[seat]) is not None:
            return [standing, (Text(f"Out: {view.titles[place]}", GOLD), Text())]
        own = [play.cards for play in view.plays if play.seat == seat and play.pile == view.pile]
        if view.skipped == seat or view.passed[seat]:
            did = Text("skipped" if view.skipped == seat else "passed", f"italic {MUTED}")
        elif own and len(own[-1]) > 2:
            did = Text(f"{len(own[-1])} × {show_rank(own[-1][0][0])}")
        else:
            did = card_words(own[-1] if own else ())
        return [standing, (Text(counted(view.counts[seat], "card")), did)]

    def prompt(self, view: PresidentView, names: Names, move: str | None) -> str:
        if view.owes:
            payer = next(names[t.seat] for t in view.transfers if t.to == view.seat)
            return f"Choose {counted(view.owes, 'card')} to give back to {payer}."
        if view.top is None:
            return "Your lead: open the pile with any rank."
        if view.legal == ("pass",):
            return f"Nothing of yours beats {show(*view.top.cards)}, so pass."
        return f"Your turn: beat {show(*view.top.cards)}, or pass."

    def why_not(self, view: PresidentView, code: str) -> str:
        top = view.top.cards if view.top else ()
        if code == "few":
            return f"This pile needs {_SETS[len(top)]}, and you have too few of those."
        return f"That does not beat {show(*top)}{' under revolution' if view.revolution else ''}."

    def gathers(self, view: PresidentView) -> bool:
        return view.owes > 0

    def pick(self, view: PresidentView, chosen: Hand, card: Card) -> Hand:
        if view.owes and card in chosen:
            return tuple(other for other in chosen if other != card)
        if view.owes:
            return (*chosen, card)[-view.owes :]
        most = max(_ranks(cards_of(move)).count(card[0]) for move in view.legal)
        return (card, *(c for c in view.hand if c[0] == card[0] and c != card))[:most]

    def move_for(self, view: PresidentView, chosen: Hand) -> str | None:
        # `legal` names one choice of suits for each choice of ranks.
        for move in view.legal:
            if chosen and _ranks(cards_of(move)) == _ranks(chosen):
                return " ".join([move.split()[0], *sorted(chosen, key=view.hand.index)])
        return None

    def gauges(self, view: PresidentView) -> tuple[float, ...]:
        return tuple(strength / (len(ORDER) - 1) for strength in view.strengths)

    def arranged(self, view: PresidentView, hand: Hand) -> Hand:
        return weakest_first(hand, view.revolution)

    def ending(self, view: PresidentView, names: Names) -> Text:
        last = view.plays[-1]
        return Text.assemble(f"{names[last.seat]} went out with ", card_words(last.cards), ".")

    def look_back(self, view: PresidentView, names: Names) -> RenderableType:
        played = [card for play in view.plays for card in play.cards]
        ranks = ORDER[::-1] if view.revolution else ORDER
        gone = [sum(card[0] == rank for card in played) for rank in ranks]
        lines = [
            Text("Weakest first " + "".join(f"{show_rank(rank):>4}" for rank in ranks), "bold"),
            Text("Played so far " + "".join(f"{count or '·':>4}" for count in gone)),
        ]
        for pile in range(view.pile, 0, -1):
            turns = [_turn(play, names) for play in view.plays if play.pile == pile]
            if turns:
                lines.append(Text.assemble((f"\nPile {pile}  ", GOLD), Text(", ").join(turns)))
        lines += [Text()] * bool(view.transfers)
        for gift in view.transfers:
            lines.append(
                Text.assemble(f"{names[gift.seat]} gave {names[gift.to]} ", card_words(gift.cards))
            )
        return Group(*lines)

    def score_sheet(self, view: PresidentView, names: Names) -> RenderableType:
        result = view.results[-1]
        numbers = (Column(heading, justify="right") for heading in ("Beat", "Points", "Total"))
        sheet = Table("Place", "Player", *numbers, box=None, expand=True, header_style=MUTED)
        for place, seat in enumerate(result.places):
            sheet.add_row(
                Text(view.titles[place]),
                fitted(names[seat], 24),
                Text(counted(len(names) - 1 - place, "player"), MUTED),
                Text(f"{result.points[seat]:+}"),
                Text(str(view.totals[seat]), "bold"),
                style=GOLD if seat == view.seat else "",
            )
        return sheet


def _ranks(cards: Hand) -> list[str]:
    return sorted(card[0] for card in cards)


def _last_laid(view: PresidentView) -> Play | None:
    return next((play for play in reversed(view.plays) if play.cards), None)


def _turn(play: Play, names: Names) -> Text:
    return Text.assemble(names[play.seat], " ", card_words(play.cards) or ("passed", MUTED))
