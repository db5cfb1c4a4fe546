"""Building a seat's view of President from the things that it may know."""

from msgspec.structs import replace

from engine.cards import JOKERS, Hand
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
        round=state.round,
        phase=state.phase,
        turn=turn(state),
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
    jokers = tuple([card for card in hand if card in JOKERS])
    wild = jokers if state.options.jokers == "wild" else ()
    sets: list[Hand] = []
    why_not: list[str] = []
    for same in by_rank(hand[: len(hand) - len(jokers)], state.revolution):
        if top and not beats(same[0], top[0], state.revolution, state.options):
            why_not += ["weak"] * len(same)
        else:
            sets += (found := _sets(same, wild, len(top)))
            why_not += ["" if found else "few"] * len(same)
    if jokers:
        sets += _sets(wild, (), len(top)) if wild else [jokers[:1]]
        why_not += ["" if any(cards[-1] in JOKERS for cards in sets) else "few"] * len(jokers)
    plays = ["play " + " ".join(cards) for cards in sets]
    return tuple(["pass", *plays] if top else plays), tuple(why_not)


def _sets(same: Hand, wild: Hand, size: int) -> list[Hand]:
    """The sets of one rank, of that size unless it is 0. Those with fewer wild cards are first."""
    return [
        same[:own] + wild[:added]
        for added in range(len(wild) + 1)
        for own in range(1, len(same) + 1)
        if size in (0, own + added)
    ]
