"""The `solver` yardstick: it samples deals, and solves each with every hand in view.

The solving is done by DDS, bridge's double-dummy solver, with spades as trumps. DDS counts a
side's tricks and knows nothing of nil or bags, so Sharp's rules see to those.
"""

from collections import Counter
from random import Random

from endplay.dds import solve_board
from endplay.types import Deal, Denom, Player

from engine.bots.advice import Chosen
from engine.bots.spades.heuristics import players
from engine.bots.spades.heuristics.aims import aim_of, wants_tricks
from engine.bots.spades.heuristics.card_play import choose_card, equals
from engine.bots.spades.masks import SUITS, each_card, lowest
from engine.bots.spades.points import contract_points
from engine.bots.spades.position import Position, legal_cards, my_side
from engine.bots.spades.reading import mask_of, move_text, names_of, read_position
from engine.bots.spades.search.kernel import playouts_from
from engine.spades.scoring import NIL
from engine.spades.view import SpadesView
from engine.words import Fact

DEALS = 12


def _bridge_hand(position: Position, hand: int) -> str:
    """As PBN writes one: the ranks of spades, hearts, diamonds and clubs, with dots between."""
    suits = (names_of(position, hand & suit) for suit in reversed(SUITS))
    return ".".join("".join(card[0] for card in reversed(cards)) for cards in suits)


def most_tricks(view: SpadesView, position: Position, hands: list[int]) -> dict[int, int]:
    """For each card, how many of the tricks left the mover's side can then take."""
    written = " ".join(_bridge_hand(position, hand) for hand in hands)
    deal = Deal(f"N:{written}", first=Player(view.leader), trump=Denom.spades)
    for rank, suit in map(tuple, view.trick):
        deal.play(suit + rank, from_hand=False)
    return {
        mask_of(position, [card.rank.abbr + "SHDC"[card.suit]]): tricks
        for card, tricks in solve_board(deal)
    }


def choose(view: SpadesView, dice: Random) -> Chosen:
    position = read_position(view)
    legal = legal_cards(position)
    if view.phase != "play" or NIL in view.bids or not legal & ~equals(position, lowest(legal)):
        return players.advise(view, players.SHARP, dice)
    side, greedy = my_side(position), wants_tricks(aim_of(position))
    scores: Counter[int] = Counter()
    for hands in playouts_from(view, dice).guesses(DEALS, 1, infer=False)[0].tolist():
        for card, tricks in most_tricks(view, position, hands).items():
            theirs = contract_points(position, 1 - side, position.tricks_left - tricks)
            scores[card] += contract_points(position, side, tricks) - theirs + greedy * tricks
    top = max(scores[card] for card in each_card(legal))
    card = choose_card(position, sum(card for card in each_card(legal) if scores[card] == top))
    return Chosen(move_text(position, card), Fact("odds-solved", {"deals": DEALS}))
