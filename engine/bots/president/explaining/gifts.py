"""Reasons for the cards that are given back in the exchange."""

from collections.abc import Iterator

from engine.bots.president.explaining.situation import STRONG, Situation
from engine.bots.reasons import Reason, fact
from engine.cards import Hand


def _strengths(now: Situation, cards: Hand) -> list[int]:
    return sorted([now.strength((card,)) for card in cards], reverse=True)


def reasons(now: Situation, cards: Hand) -> Iterator[Reason]:
    weakest = now.hand[: len(cards)]
    if _strengths(now, cards) == _strengths(now, weakest):
        yield (fact("gives_weakest"),)
    if _strengths(now, cards)[0] > STRONG + 1:
        return
    spared = [rank for rank in now.broken(weakest) if all(card[0] != rank for card in cards)]
    if spared:
        yield (fact("gift_would_break", cards=weakest, rank=spared[0]),)
    if (left := len(now.left_after(cards))) < len(now.sets):
        yield (fact("gift_leaves", ranks=left, before=len(now.sets)),)


def contrasts(now: Situation, cards: Hand, other: Hand) -> Iterator[Reason]:
    gives_more = _strengths(now, other) > _strengths(now, cards)
    if gives_more and _strengths(now, other)[0] >= STRONG:
        yield (fact("other_gives_more", other=other),)
    if broken := [rank for rank in now.broken(other) if all(card[0] != rank for card in cards)]:
        yield (fact("other_breaks", other=other, rank=broken[0]),)
    if len(now.left_after(cards)) < len(now.left_after(other)):
        yield (fact("other_leaves_more", other=other),)
    if gives_more:
        yield (fact("other_gives_more", other=other),)
