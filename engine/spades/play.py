"""Playing a card, and all that follows: a trick taken, the score, the match."""

from engine.moves import held_cards, out_of_turn
from engine.spades.events import Broken, Played, Scored, Taken
from engine.spades.scoring import score_side, winners_after
from engine.spades.state import SpadesState
from engine.spades.tricks import playable, winning_card
from engine.spades.wording import illegal
from engine.values import Event, MatchWon, put


def play(state: SpadesState, seat: int, text: str) -> list[Event]:
    if state.phase != "play":
        raise illegal("bidding_not_over")
    if seat != state.turn:
        raise out_of_turn()
    card, *more = held_cards(text, state.hands[seat])
    if more:
        raise illegal("more_than_one_card")
    if card not in playable(state.hands[seat], state.trick, state.may_lead_spades):
        if state.trick:
            raise illegal("must_follow", suit=state.trick[0][1])
        raise illegal("spades_not_broken")

    trick = (*state.trick, card)
    events: list[Event] = [Played(seat, (card,))]
    if not state.broken and card[1] == "S" and trick[0][1] != "S":
        events.append(Broken())
    if len(trick) == 4:
        winner = (state.leader + trick.index(winning_card(trick))) % 4
        events.append(Taken(winner))
        if len(state.tricks) == 12:
            events += _score(state, put(state.taken, winner, state.taken[winner] + 1))
    return events


def _score(state: SpadesState, taken: tuple[int, ...]) -> list[Event]:
    first, second = (
        score_side(side, state.bids, state.blind, taken, state.bags[side], state.options)
        for side in (0, 1)
    )
    scored = Scored((first, second))
    totals = (state.totals[0] + first.points, state.totals[1] + second.points)
    winners = winners_after(state.round, totals, state.options)
    return [scored, MatchWon(winners)] if winners else [scored]
