"""Reasons for a card while a nil stands: the seat's own, its partner's or an opponent's."""

from collections.abc import Iterator

from engine.bots.reasons import Reason, fact
from engine.bots.spades.explaining.situation import Situation
from engine.cards import Card

OWN_NIL, PARTNER_NIL = fact("own_nil"), fact("partner_nil")


def losing_lead(now: Situation, card: Card) -> Reason:
    """What makes a lead likely to be beaten, if anything does."""
    higher, lower = now.higher(card), now.lower(card)
    if not higher or lower > higher:
        return ()
    return (fact("low_lead", suit=now.suit[card], lower=lower),)


def shedding(now: Situation, card: Card) -> Reason:
    """For a card that loses: how it rids the hand of one that might win later."""
    suit = now.suit[card]
    highest = [loser for loser in now.losers if now.suit[loser] == suit][-1]
    if not now.are_equals(card, highest):
        return ()
    if suit in (now.led, "S") and now.is_lowest(card):
        return ()
    if suit != now.suit[now.best]:
        return (fact("discards_highest", suit=suit, tied=card != highest),)
    return (fact("highest_loser", best=now.best, tied=card != highest),)


def with_no_loser(now: Situation, card: Card) -> Reason:
    """For a seat that wants no trick, and has only cards that beat this one so far."""
    if now.losers:
        return ()
    if not now.later and now.is_highest(card):
        suit = now.suit[card]
        return (
            fact("must_win"),
            fact("spends_highest", suit=suit, tied=card != now.held[suit][-1]),
        )
    if now.later and now.is_lowest(card) and now.higher(card):
        return (fact("cannot_duck", best=now.best), fact("hopes_to_lose"))
    return ()


def keeping_own(now: Situation, card: Card) -> Iterator[Reason]:
    suit = now.suit[card]
    if not now.best:
        if low := losing_lead(now, card):
            yield (OWN_NIL, *low)
        if now.held[suit] == [card] and now.higher(card):
            yield (OWN_NIL, fact("last_of_suit", suit=suit))
    elif not now.beats(card):
        if sheds := shedding(now, card):
            yield (OWN_NIL, *sheds)
        yield (OWN_NIL, fact("stays_under", best=now.best))
    elif stuck := with_no_loser(now, card):
        yield stuck


def _cover_kept(now: Situation, card: Card) -> Reason:
    """The best card that playing this one leaves in hand, from its own suit if that has one."""
    cards = now.held[now.suit[card]] if now.suit[card] == now.led else now.playable
    kept = min(reversed(cards), key=now.higher)
    if now.higher(kept) >= now.higher(card) or now.higher(kept) > now.lower(kept):
        return ()
    return (fact("keeps_cover", card=kept),)


def covering(now: Situation, card: Card) -> Iterator[Reason]:
    suit, is_high = now.suit[card], now.lower(card) >= now.higher(card)
    if not now.best:
        if now.is_void(now.partner, suit):
            yield (fact("partner_discards", suit=suit),)
        elif not now.higher(card):
            yield (PARTNER_NIL, fact("top_of_suit", suit=suit))
        elif is_high and now.is_highest(card):
            yield (PARTNER_NIL, fact("leads_high", suit=suit))
    elif now.beats(card):
        if now.winner == now.partner:
            yield (fact("partner_nil_winning", best=now.best), fact("covers"))
        elif now.partner in now.later and (is_high or suit != now.led):
            yield (fact("partner_nil_to_play"), fact("makes_room"))


def saving_cover(now: Situation, card: Card) -> Iterator[Reason]:
    if (now.best and now.beats(card)) or not (kept := _cover_kept(now, card)):
        return
    if now.best and now.partner not in now.later and now.winner != now.partner:
        yield (fact("partner_nil_safe"), *kept)
    elif now.best and not now.winners:
        yield (fact("cannot_beat", best=now.best), PARTNER_NIL, *kept)
    elif now.winner != now.partner:
        yield (PARTNER_NIL, *kept)


def attacking(now: Situation, card: Card, bidder: int) -> Iterator[Reason]:
    suit = now.suit[card]
    if not now.best:
        if not now.is_void(bidder, suit) and losing_lead(now, card):
            yield (fact("attacks_nil", seat=bidder, suit=suit),)
    elif now.winner == bidder:
        if not now.beats(card):
            yield (fact("rival_nil_winning", seat=bidder, best=now.best), fact("leaves_trick"))
    elif bidder in now.later and not now.is_void(bidder, now.led):
        best = card if now.beats(card) else now.best
        could_raise = now.winners and not now.are_equals(card, now.winners[-1])
        is_least = not now.beats(card) or (not now.losers and now.is_lowest(card))
        if now.suit[best] == now.led and now.higher(best) and could_raise and is_least:
            yield (fact("rival_nil_to_play", seat=bidder), fact("keeps_trick_low"))


def saving_attack(now: Situation, card: Card, bidder: int) -> Iterator[Reason]:
    low = now.held[now.suit[card]][0]
    is_live = not now.is_void(bidder, now.suit[card]) and losing_lead(now, low)
    if now.best and is_live and not now.is_lowest(card):
        yield (fact("keeps_low", card=low, seat=bidder),)
