"""Reasons for a bid, a nil, a blind nil or a look."""

from collections.abc import Iterator

from engine.bots.reasons import ONLY_MOVE, Reason, fact
from engine.bots.spades.explaining import aims
from engine.bots.spades.explaining.situation import Situation
from engine.bots.spades.heuristics.tuned import WEIGHTS
from engine.bots.spades.heuristics.valuation import hand_tricks
from engine.bots.spades.reading import as_dealt
from engine.spades.scoring import NIL, contract_of, contract_value, score_side, winners_after
from engine.values import put
from engine.words import Fact

SIDE_SUITS = "CDH"
FAR_APART = 50
"""A gap in the score that is worth a mention before the last hand."""


def _tricks_in(move: str) -> int:
    return int(move.split()[1]) if move.startswith("bid") else NIL


def _worth(now: Situation) -> Fact:
    """The estimate that Bid practice shows, and what it rests on."""
    honours = tuple(
        card
        for suit in "SHDC"
        for card in reversed(now.held[suit][-3:])
        if now.higher(card) < min(len(now.held[suit]), 3) and _place(now, card) < 3
    )
    spades = len(now.held["S"])
    can_trump = spades > sum(now.suit[card] == "S" for card in honours)
    return fact(
        "worth",
        tricks=round(hand_tricks(as_dealt(now.view), WEIGHTS), 1),
        honours=honours[:5],
        spades=spades if spades > 3 else 0,
        short=tuple(suit for suit in SIDE_SUITS if can_trump and len(now.held[suit]) < 2)[:1],
    )


def _place(now: Situation, card: str) -> int:
    """How many cards of the pack are above it in its suit."""
    held = now.held[now.suit[card]]
    return now.higher(card) + len(held) - 1 - held.index(card)


def _behind(now: Situation) -> Reason:
    totals = now.view.totals
    gap = max(totals) - totals[now.side]
    is_telling = gap >= (1 if now.view.round == now.options.rounds else FAR_APART)
    return (fact("behind", points=gap),) if is_telling else ()


def _nil_danger(now: Situation) -> Reason:
    """The likeliest thing to cost a nil a trick."""
    spades = now.held["S"]
    if spades and _place(now, spades[-1]) < 4:
        return (fact("nil_danger", card=spades[-1]),)
    if len(spades) > 3:
        return (fact("nil_long_spades", spades=len(spades)),)
    # A suit's cards must be played from the lowest, so only its first three are a danger.
    exposed = [
        (now.lower(card) - 2 * turn, card)
        for suit in "CDHS"
        for turn, card in enumerate(now.held[suit][:3])
    ]
    height, card = max(exposed)
    return (fact("nil_danger", card=card),) if height >= 4 else ()


def _for_nil(now: Situation) -> Iterator[Reason]:
    spades, options = now.held["S"], now.options
    support: Reason = ()
    partner = None if now.partner is None else now.view.bids[now.partner]
    if options.nil_pass:
        support = (fact("may_pass", cards=options.nil_pass),)
    elif all(now.lower(now.held[suit][0]) <= 4 for suit in SIDE_SUITS if now.held[suit]):
        support = (fact("can_duck"),)
    elif partner is not None and partner >= 4:
        support = (fact("partner_bid", tricks=partner),)
    if len(spades) <= 3 and not (spades and _place(now, spades[-1]) < 3):
        yield (fact("weak_spades", cards=tuple(reversed(spades))), *support)
    worth = _worth(now)
    if _wins_if_made(now, NIL) and not _wins_if_made(now, max(1, round(worth.params["tricks"]))):
        yield (fact("bid_wins_match"),)
    if behind := _behind(now):
        yield (*behind, fact("nil_scores", points=options.nil_value))
    least = min(filter(None, map(_tricks_in, now.view.legal)))
    if least > worth.params["tricks"] + 0.5 and least > 1:
        yield (worth, fact("least_bid", tricks=least))
    if worth.params["tricks"] < 2:
        yield (worth, *support)
    if support:
        yield support


def _contract(now: Situation, tricks: int) -> int:
    return contract_of(now.side, put(now.view.bids, now.seat, tricks), now.options)


def _wins_if_made(now: Situation, tricks: int) -> bool:
    """For the last bid of a hand: whether the match is won, if every seat takes what it bid."""
    view, options = now.view, now.options
    bids = put(view.bids, now.seat, tricks)
    if None in bids:
        return False
    taken = [bid or 0 for bid in bids]
    totals = [
        total + score_side(side, bids, view.blind, taken, view.bags[side], options).points
        for side, total in enumerate(view.totals)
    ]
    return {view.sides[seat] for seat in winners_after(view.round, totals, options)} == {now.side}


def _to_bid_more(now: Situation, tricks: int) -> Reason:
    view, options = now.view, now.options
    bids = [bid for bid in view.bids if bid is not None]
    together = tricks + (0 if now.partner is None else view.bids[now.partner] or 0)
    if tricks > 1 and _wins_if_made(now, tricks) and not _wins_if_made(now, tricks - 1):
        return (fact("bid_wins_match"),)
    if tricks == 1 and "nil" in view.legal:
        if now.on_nil(now.partner):
            return (fact("partner_nil"),)
        return _nil_danger(now)
    if tricks == min(filter(None, map(_tricks_in, view.legal))):
        return (fact("least_bid", tricks=tricks),)
    if together == options.min_contract:
        return (fact("least_contract", tricks=together),)
    if together == 10 and options.ten_for_200:
        return (fact("ten_for_200"),)
    if NIL in bids:
        return (fact("nil_leaves_tricks"),)
    if bids and sum(bids) * len(view.bids) < (now.tricks_left - 1) * len(bids):
        return (fact("bids_are_low", tricks=sum(bids)),)
    last_hand = (fact("last_hand"),) if view.round == options.rounds else ()
    return aims.bags_carried(now) or _behind(now) or last_hand


def _to_bid_less(now: Situation, tricks: int) -> Reason:
    if _wins_if_made(now, tricks):
        return (fact("bid_wins_match"),)
    bids = [bid for bid in now.view.bids if bid is not None]
    if bids and sum(bids) * len(now.view.bids) > now.tricks_left * len(bids):
        return (fact("bids_are_high", tricks=sum(bids)),)
    totals = now.view.totals
    lead = totals[now.side] - max(totals[now.view.sides[seat]] for seat in now.opponents)
    if lead >= FAR_APART:
        return (fact("ahead", points=lead),)
    return (
        fact("set_costs", points=-contract_value(_contract(now, tricks + 1), False, now.options)),
    )


def reasons(now: Situation, move: str) -> Iterator[Reason]:
    options, tricks = now.options, _tricks_in(move)
    counts_spades = options.bidding in ("mirror", "whiz") and move not in ("look", "blind nil")
    if counts_spades and tricks == len(now.held["S"]):
        danger = _nil_danger(now) if len(now.view.legal) > 1 else ()
        yield (fact("bids_spades", spades=tricks), *danger)
    if len(now.view.legal) == 1:
        yield ONLY_MOVE
    elif move == "look":
        yield (fact("blind_gamble", points=2 * options.nil_value),)
    elif move == "blind nil":
        if behind := _behind(now):
            yield (*behind, fact("nil_scores", points=2 * options.nil_value))
    elif move == "nil":
        yield from _for_nil(now)
    else:
        worth = _worth(now)
        gap = tricks - worth.params["tricks"]
        if abs(gap) <= 0.5:
            yield (worth,)
        elif lean := (_to_bid_more if gap > 0 else _to_bid_less)(now, tricks):
            yield (worth, *lean)
        elif gap < 1:
            yield (worth, fact("rounds_up", tricks=tricks))


def contrasts(now: Situation, move: str, played: str) -> Iterator[Reason]:
    tricks, other = _tricks_in(move), _tricks_in(played)
    if tricks and played == "nil":
        if now.on_nil(now.partner):
            yield (fact("partner_nil"), fact("no_cover"))
        if danger := _nil_danger(now):
            yield danger
    if not (tricks and other):
        return
    worth = _worth(now)
    gap = other - worth.params["tricks"]
    if other > tricks:
        yield (worth, *((fact("overbid", other=other),) if gap > 0 else _to_bid_less(now, tricks)))
    elif gap < 0:
        yield (worth, fact("underbid", other=other))
    elif lean := _to_bid_more(now, tricks):
        yield (worth, *lean)
