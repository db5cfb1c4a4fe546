"""Building a seat's view of President from the things that it may know."""

from msgspec.structs import replace

from engine.cards import Hand
from engine.president.exchange import gifts, payment_to_answer
from engine.president.ranking import beats, by_rank, strength, titles, weakest_first
from engine.president.state import PresidentState
from engine.president.view import PresidentView


def turn(state: PresidentState) -> tuple[int, ...]:
    if state.phase == "exchange":
        return tuple(sorted(payment.to for payment in state.unanswered))
    return () if state.turn is None else (state.turn,)


def public_view(state: PresidentState) -> PresidentView:
    return PresidentView(
        game="president",
        seat=None,
        round=state.round,
        phase=state.phase,
        turn=turn(state),
        hand=(),
        dealt=(),
        legal=(),
        why_not=(),
        totals=state.totals,
        winners=state.winners,
        options=state.options,
        strengths=(),
        counts=tuple(map(len, state.hands)),
        plays=state.plays,
        pile=state.pile,
        top=state.top,
        passed=state.passed,
        skipped=state.skipped,
        revolution=state.revolution,
        places=state.places,
        titles=titles(state.seats),
        transfers=() if state.in_round else state.transfers,
        owes=0,
        results=state.results,
    )


def seat_view(public: PresidentView, state: PresidentState, seat: int) -> PresidentView:
    hand = weakest_first(state.hands[seat], state.revolution)
    payment = payment_to_answer(state, seat)
    owes = len(payment.cards) if payment else 0
    legal: tuple[str, ...] = ()
    why_not: tuple[str, ...] = ()
    if owes:
        legal = tuple("give " + " ".join(cards) for cards in gifts(hand, owes))
        why_not = ("",) * len(hand)
    elif seat == state.turn:
        legal, why_not = _choices(state, hand)
    return replace(
        public,
        seat=seat,
        hand=hand,
        dealt=state.dealt[seat],
        legal=legal,
        why_not=why_not,
        strengths=tuple([strength(card, state.revolution) for card in hand]),
        transfers=public.transfers or tuple(t for t in state.transfers if seat in (t.seat, t.to)),
        owes=owes,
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
