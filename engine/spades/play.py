"""Playing a card, and all that follows: a trick taken, the score, the match."""

from engine.moves import held_cards, out_of_turn
from engine.spades.events import Broken, Played, Scored, Taken
from engine.spades.refusals import illegal
from engine.spades.scoring import score_side, winners_after
from engine.spades.state import SpadesState
from engine.spades.tricks import playable, winning_card
from engine.values import Event, MatchWon, put


def play(state: SpadesState, seat: int, text: str) -> list[Event]:
    if state.phase != "play":
        bidding = state.phase == "bidding"
        raise illegal("bidding_not_over") if bidding else illegal("passing_not_done")
    if seat != state.turn:
        raise out_of_turn()
    card, *more = held_cards(text, state.hands[seat])
    if more:
        raise illegal("more_than_one_card")
    trumps, seats = state.trumps, state.seats
    if card not in playable(state.hands[seat], state.trick, state.may_lead_spades, trumps):
        if state.trick:
            raise illegal("must_follow", suit=trumps.suit(state.trick[0]))
        raise illegal("spades_not_broken")

    trick = (*state.trick, card)
    events: list[Event] = [Played(seat, (card,))]
    if not state.broken and trumps.suit(card) == "S" and trumps.suit(trick[0]) != "S":
        events.append(Broken())
    if len(trick) == seats:
        winner = (state.leader + trick.index(winning_card(trick, trumps))) % seats
        events.append(Taken(winner))
        if len(state.hands[seat]) == 1:
            events += _score(state, put(state.taken, winner, state.taken[winner] + 1))
    return events


def _score(state: SpadesState, taken: tuple[int, ...]) -> list[Event]:
    scores = tuple(
        score_side(side, state.bids, state.blind, taken, state.bags[side], state.options)
        for side in range(state.options.sides)
    )
    scored = Scored(scores)
    totals = [total + score.points for total, score in zip(state.totals, scores, strict=True)]
    winners = winners_after(state.round, totals, state.options)
    return [scored, MatchWon(winners)] if winners else [scored]
