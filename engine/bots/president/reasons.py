"""Saying why one move was put above another: the consideration that did most to decide it."""

from collections.abc import Iterator

from engine.bots.president import judgement
from engine.bots.president.judgement import certainty, merit, shape_of, terms_of
from engine.bots.president.rank_counts import (
    JOKER,
    PASS,
    broken_sets,
    count,
    held,
    ranks_with,
    strongest,
    weakest,
)
from engine.bots.president.reading import cards_in, legal_moves
from engine.bots.president.simple import reference_play, weakest_cards
from engine.bots.president.spot import Spot, makes_four
from engine.bots.president.style import Style, Terms
from engine.cards import show
from engine.president.view import PresidentView

SURE_OF_THE_MATCH = "whatever the others do, you can then make sure of a win, or a share in one"
SURE_OF_THE_PLACE = "whatever the other player does, you can then make sure of the better place"

_PLURALS = "threes fours fives sixes sevens eights nines tens jacks queens kings aces twos jokers"
_NO_TERMS = Terms._make([0.0] * len(Terms._fields))


class Explainer:
    """Words for the moves of one view, as a player with this spot and style sees them."""

    def __init__(self, view: PresidentView, spot: Spot, style: Style) -> None:
        self.view = view
        self.spot = spot
        self.style = style
        self.moves = legal_moves(view)
        self._shape = shape_of(spot)
        self._weights = style.following if spot.top else style.opening

    def name(self, move: int) -> str:
        return show(*cards_in(self.moves[move])) if move else "passing"

    def sentence(self, move: int, reason: str) -> str:
        verb = "Give" if self.view.owes else "Play"
        return f"{verb} {self.name(move)}: {reason}." if move else f"Pass: {reason}."

    def reason(self, move: int) -> str:
        """Why a heuristic level's first choice is its first."""
        tie = "nothing else in your hand would do better"
        for rival in self._rivals(move):
            if contrast := self.contrast(move, rival):
                return contrast
            if rival > move:
                tie = f"it does all that {self.name(rival)} would, and is the weaker"
        # With one rank left there is no rival, and the move may still speak for itself.
        return self.contrast(move, move) or tie

    def contrast(self, move: int, other: int) -> str | None:
        """What speaks most for a move against another, if anything does."""
        if self.view.owes:
            return self._gift_contrast(move, other)
        sure, other_sure = self._certainty(move), self._certainty(other)
        if sure == judgement.GOES_OUT:
            return "it empties your hand"
        if sure == judgement.RUNS_OUT:
            return "nobody can beat it, and nobody can then stop you from playing out your hand"
        if other_sure < min(sure, 0):
            doing = "go out on" if other_sure == judgement.GOES_OUT_LAST else "leave you only"
            cards = "twos or jokers" if held(self.spot.barred, JOKER) else "twos"
            return f"{self.name(other)} would {doing} {cards}, and going out on those puts you last"
        mine, theirs = self._terms(move), self._terms(other)
        gains = [w * (a - b) for w, a, b in zip(self._weights, mine, theirs, strict=True)]
        if max(gains) <= 0:
            return None
        return self._term_in_words(Terms._fields[gains.index(max(gains))], move, other, mine)

    def _rivals(self, move: int) -> Iterator[int]:
        """The move that a person would think of first, and then the others, best first.

        Ranks with no unseen card between them weigh the same, so one rival may not be enough.
        """
        spot = self.spot
        if self.view.owes:
            yield weakest_cards(spot.hand, self.view.owes)
            return
        if (plainest := reference_play(spot)) != move:
            yield plainest
        weighed = [m for m in self.moves if spot.top or not broken_sets(spot.hand, m)]
        yield from sorted((m for m in weighed if m != move), key=self._merit, reverse=True)

    def _certainty(self, move: int) -> float:
        return certainty(self.spot, self._shape, move) if move else 0.0

    def _terms(self, move: int) -> Terms:
        return terms_of(self.spot, self._shape, move) if move else _NO_TERMS

    def _merit(self, move: int) -> float:
        if move == PASS:
            return 0.0
        return merit(self.spot, self._shape, move, self._weights)

    def _plural(self, ranks: int) -> str:
        rank = weakest(ranks)
        return _PLURALS.split()[12 - rank if self.view.revolution and rank != JOKER else rank]

    def _breaks_up(self, move: int, other: int) -> str | None:
        hand = self.spot.hand
        if broken := broken_sets(hand, other) & ~broken_sets(hand, move):
            return f"{self.name(other)} would break up your {self._plural(broken)}"
        return None

    def _gift_contrast(self, gift: int, other: int) -> str | None:
        if gift == weakest_cards(self.spot.hand, self.view.owes):
            return "you hold nothing weaker"
        if breaks_up := self._breaks_up(gift, other):
            return breaks_up
        if self._plays_left(gift) < self._plays_left(other):
            return f"it leaves you fewer plays to make than {self.name(other)} would"
        if strongest(gift) < strongest(other):
            return f"{self.name(other)} would hand over a stronger card"
        return None

    def _term_in_words(self, term: str, move: int, other: int, mine: Terms) -> str:
        """A term in favour says something of `move`, and one against, something of `other`."""
        rival, cards = self.name(other), _counted(self.spot.fewest, "card")
        if term in ("shed", "dump", "split") and (breaks_up := self._breaks_up(move, other)):
            return breaks_up
        match term:
            case "hold" | "sprint" if makes_four(self.spot, weakest(move), count(move)):
                return "it brings four of a rank together, which sweeps the pile"
            case "spend" | "waste" if held(other, JOKER) > held(move, JOKER):
                return f"{rival} would spend a joker that can take a later pile"
            case "hold" | "sprint" if mine.hold == 1:
                return "nobody can beat it, so you will lead next"
            case "dump" if other:
                return f"it is harder to get rid of later than {rival}"
            case "dump" if mine.dump >= 0.5:
                return "it is a chance to get rid of a weak rank without breaking up a set"
            case "shed" | "dump":
                return "it uses up a rank, so you need one play fewer to go out"
            case "bulk":
                return f"it gets rid of more cards than {rival} would"
            case "hold" if other:
                return f"it is likelier than {rival} to take the pile"
            case "hold" | "sprint" if not other:
                return "it may take the pile, and the lead would help you to go out"
            case "sprint":
                return f"it offers a better chance than {rival} to lead again and play out"
            case "finish" if other:
                return f"it leaves you fewer plays that are likely to be beaten than {rival} would"
            case "finish":
                does = "takes the pile" if mine.hold == 1 else "brings you nearer to going out"
                return f"it {does}, with {_counted(self._plays_left(move), 'play')} to go"
            case "cover":
                return "if it is beaten, you hold higher cards with which to fight for the pile"
            case "block":
                return f"somebody is down to {cards}, and a higher pile is harder to play on"
            case "flip" if mine.flip > 0:
                return "it starts a revolution, which makes the rest of your hand stronger"
            case "flip":
                return f"{rival} would start a revolution that weakens the rest of your hand"
            case "spend":
                return f"{rival} would spend strength that you will want later"
            case "waste":
                kept = self._plural(other) if held(self.spot.hand, weakest(other)) > 1 else rival
                return f"your {kept} may take a later pile, when the lead is worth more"
        assert term == "feed", term
        return f"somebody has just {cards}, and could go out on {rival}"

    def _plays_left(self, move: int) -> int:
        return count(ranks_with(self.spot.hand - move, 1))


def _counted(number: int, thing: str) -> str:
    return f"one {thing}" if number == 1 else f"{number} {thing}s"
