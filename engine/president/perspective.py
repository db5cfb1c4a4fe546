"""Building a seat's view of President from the things that it may know."""

from engine.cards import Hand
from engine.president.exchange import gifts, payment_to_answer
from engine.president.ranking import beats, by_rank, strength, titles, weakest_first
from engine.president.state import PresidentState
from engine.president.view import PresidentView


def turn(state: PresidentState) -> tuple[int, ...]:
    if state.phase == "exchange":
        return tuple(sorted(payment.to for payment in state.unanswered))
    return () if state.turn is None else (state.turn,)


def view(state: PresidentState, seat: int | None) -> PresidentView:
    hand = () if seat is None else weakest_first(state.hands[seat], state.revolution)
    payment = None if seat is None else payment_to_answer(state, seat)
    owes = len(payment.cards) if payment else 0
    legal: tuple[str, ...] = ()
    why_not: tuple[str, ...] = ()
    if owes:
        legal = tuple("give " + " ".join(cards) for cards in gifts(hand, owes))
        why_not = ("",) * len(hand)
    elif seat is not None and seat == state.turn:
        legal, why_not = _choices(state, hand)
    return PresidentView(
        game="president",
        seat=seat,
        round=state.round,
        phase=state.phase,
        turn=turn(state),
        hand=hand,
        dealt=() if seat is None else state.dealt[seat],
        legal=legal,
        why_not=why_not,
        totals=state.totals,
        winners=state.winners,
        options=state.options,
        strengths=tuple([strength(card, state.revolution) for card in hand]),
        counts=tuple(map(len, state.hands)),
        plays=state.plays,
        pile=state.pile,
        top=state.top,
        passed=state.passed,
        skipped=state.skipped,
        revolution=state.revolution,
        places=state.places,
        titles=titles(state.seats),
        transfers=tuple(t for t in state.transfers if seat in (t.seat, t.to) or not state.in_round),
        owes=owes,
        results=state.results,
    )


def _choices(state: PresidentState, hand: Hand) -> tuple[tuple[str, ...], tuple[str, ...]]:
    top = state.top.cards if state.top else ()
    legal = ["pass"] if top else []
    why_not: list[str] = []
    for same in by_rank(hand, state.revolution):
        if top and not beats(same[0], top[0], state.revolution, state.options):
            code = "weak"
        elif len(same) < len(top):
            code = "few"
        else:
            code = ""
            sizes = [len(top)] if top else range(1, len(same) + 1)
            legal += ["play " + " ".join(same[:size]) for size in sizes]
        why_not += [code] * len(same)
    return tuple(legal), tuple(why_not)
