"""Spades behind the game interface."""

from engine.cards import Hand
from engine.game import Game
from engine.moves import split_move, unknown_move
from engine.spades import bidding, perspective
from engine.spades.events import EVENTS
from engine.spades.options import MODES, OPTIONS, Options, read_options
from engine.spades.play import play
from engine.spades.scoring import NIL
from engine.spades.state import SpadesState, evolve, start
from engine.spades.strength import MEASURE
from engine.spades.view import SpadesView
from engine.spades.wording import illegal
from engine.strength import Measure
from engine.values import Dealt, Event


class Spades(Game[Options, SpadesState, SpadesView]):
    name = "spades"
    title = "Spades"
    round_word = "hand"
    options = OPTIONS
    modes = MODES
    events = EVENTS
    view_type = SpadesView

    read_options = staticmethod(read_options)
    start = staticmethod(start)
    evolve = staticmethod(evolve)
    public_view = staticmethod(perspective.public_view)
    seat_view = staticmethod(perspective.seat_view)
    turn = staticmethod(perspective.turn)

    def deal(self, state: SpadesState, hands: tuple[Hand, ...]) -> list[Event]:
        return [Dealt(state.round + 1, hands)]

    def decide(self, state: SpadesState, seat: int, move: str) -> list[Event]:
        if not state.in_round:
            raise illegal("no_round_in_play")
        match split_move(move):
            case ("play", card):
                return play(state, seat, card)
            case ("bid", tricks):
                return bidding.bid(state, seat, bidding.read_bid(tricks))
            case ("nil", ""):
                return bidding.bid(state, seat, NIL)
            case ("blind", "nil"):
                return bidding.bid(state, seat, NIL, blind=True)
            case ("look", ""):
                return bidding.look(state, seat)
        raise unknown_move(move)

    def may_move(self, state: SpadesState) -> tuple[int, ...]:
        if state.phase != "bidding":
            return self.turn(state)
        return tuple(seat for seat in range(4) if bidding.legal_bids(state, seat))

    def side(self, seat: int) -> int:
        return seat % 2

    def round_verdicts(self, state: SpadesState) -> list[dict[str, tuple[int, ...]]]:
        return [
            {
                "tricks": result.tricks,
                "points": tuple(side.points for side in result.sides),
                "bags": tuple(side.bags for side in result.sides),
            }
            for result in state.results
        ]

    def tally(self, state: SpadesState, seat: int) -> dict[str, int]:
        scores = [result.sides[self.side(seat)] for result in state.results]
        contracts = [score for score in scores if score.contract]
        nils = [nil for score in scores for nil in score.nils if nil.seat == seat]
        return {
            "Contracts bid": len(contracts),
            "Contracts made": sum(score.contract_points > 0 for score in contracts),
            "Nils bid": len(nils),
            "Nils made": sum(nil.points > 0 for nil in nils),
            "Bags": sum(score.new_bags for score in scores),
        }

    def measure(self, options: Options) -> Measure:
        return MEASURE

    def cards_seen(self, view: SpadesView) -> list[tuple[int, Hand]]:
        tricks = [(trick.leader, trick.cards) for trick in view.tricks]
        return [
            ((leader + position) % 4, (card,))
            for leader, cards in (*tricks, (view.leader, view.trick))
            for position, card in enumerate(cards)
        ]
