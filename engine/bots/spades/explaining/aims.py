"""The facts of the score that make a trick worth taking, or worth losing."""

from engine.bots.reasons import Reason, fact
from engine.bots.spades.explaining.situation import Situation
from engine.spades.scoring import PENALTY_PER_BAG

FEW_TO_SPARE = 2
"""An opponent's contract is worth attacking if it can afford to lose no more tricks than this."""


def _bids_itself(now: Situation) -> bool:
    return now.view.bids[now.seat] is None


def _sure_spades(now: Situation) -> list[str]:
    return [card for card in now.held["S"] if not now.higher(card) and now.beats(card)]


def to_win(now: Situation) -> Reason:
    """Why the seat wants another trick. It is empty if nothing says so."""
    view, left = now.view, now.tricks_left
    if _bids_itself(now):
        return (fact("every_trick_scores"),)
    needs = view.needs[now.side]
    if 0 < needs <= left and now.counts_for_contract(now.seat):
        return (fact("needs", tricks=needs, alone=now.partner is None),)
    for seat in now.opponents:
        theirs = view.needs[view.sides[seat]]
        if theirs and 0 <= left - theirs <= FEW_TO_SPARE:
            return (
                fact("can_set", seat=seat, tricks=theirs, left=left, alone=now.partner is None),
            )
    return () if now.options.bag_penalty else (fact("bags_are_free"),)


def to_lose(now: Situation) -> Reason:
    """Why the seat wants no more tricks than it has or is sure of."""
    view, needs = now.view, now.view.needs[now.side]
    if _bids_itself(now) or not now.options.bag_penalty:
        return ()
    if not now.counts_for_contract(now.seat):
        return (fact("nil_failed"),) if view.taken[now.seat] else ()
    if not needs:
        return (fact("only_bags"),) if view.contracts[now.side] else ()
    sure = _sure_spades(now)
    return (fact("contract_assured", cards=tuple(sure[-needs:])),) if len(sure) >= needs else ()


def to_be_wary(now: Situation) -> Reason:
    """Why the seat may let a trick go, even if it still needs some."""
    if certain := to_lose(now):
        return certain
    spare = now.tricks_left - sum(now.view.needs)
    if _bids_itself(now) or not now.options.bag_penalty or spare <= 0:
        return ()
    return (fact("spare_tricks", tricks=spare),)


def bags_carried(now: Situation) -> Reason:
    """If the penalty is near."""
    bags, limit = now.view.bags[now.side], now.options.bag_limit
    if not (now.options.bag_penalty and bags and limit - bags <= 4):
        return ()
    return (fact("near_penalty", bags=limit - bags, points=PENALTY_PER_BAG * limit),)
