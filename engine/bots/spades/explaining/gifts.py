"""Reasons for the cards that a nil bidder and their partner swap."""

from collections.abc import Iterator

from engine.bots.reasons import Reason, fact
from engine.bots.spades.explaining.nils import OWN_NIL, PARTNER_NIL
from engine.bots.spades.explaining.situation import Situation
from engine.cards import Card


def _is_high(now: Situation, card: Card) -> bool:
    return now.lower(card) > now.higher(card)


def reasons(now: Situation, move: str) -> Iterator[Reason]:
    cards = move.split()[1:]
    emptied = [suit for suit, held in now.held.items() if held and set(held) <= set(cards)]
    if now.on_nil(now.seat):
        if high := tuple(card for card in cards if _is_high(now, card)):
            yield (OWN_NIL, fact("gives_high", cards=high))
        if emptied:
            yield (OWN_NIL, fact("gives_suit", suit=emptied[-1]))
        return
    if low := tuple(card for card in cards if not _is_high(now, card)):
        yield (PARTNER_NIL, fact("gives_low", cards=low))
    if emptied:
        yield (fact("gives_suit", suit=emptied[0]),)


def contrasts(now: Situation, move: str, played: str) -> Iterator[Reason]:
    ours, theirs = set(move.split()[1:]), set(played.split()[1:])
    danger = ours - theirs if now.on_nil(now.seat) else theirs - ours
    # Spades come first, since a nil can never throw one away safely.
    for card in sorted(danger, key=lambda each: (now.suit[each] != "S", now.higher(each), each)):
        if _is_high(now, card):
            if now.on_nil(now.seat):
                yield (OWN_NIL, fact("gives_high", cards=(card,)))
            else:
                yield (PARTNER_NIL, fact("keeps_cover", card=card))
