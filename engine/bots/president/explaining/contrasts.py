"""What sets a move apart from the one that was played, the most telling first."""

from collections import Counter
from collections.abc import Iterator

from engine.bots.president.explaining.plays import (
    certainties,
    is_precious,
    shuts_out,
    strands,
    takes_pile,
    turned_by_revolution,
)
from engine.bots.president.explaining.situation import Situation, rank_of
from engine.bots.reasons import Reason, fact
from engine.cards import Hand


def _ranks(cards: Hand) -> Counter[str]:
    return Counter(rank_of((card,)) for card in cards)


def contrasts(now: Situation, cards: Hand, other: Hand) -> Iterator[Reason]:
    if len(cards) == len(now.hand) or not any(certainties(now, other)):
        yield from certainties(now, cards)
    if now.wins_place(cards) and not now.wins_place(other):
        yield (fact("wins_place"),)
    if not other:
        is_plain = cards and now.answers_now(cards) and now.nearly_out() is None
        if is_plain and not now.broken(cards):
            yield (fact("other_passes"),)
        return
    if strands(now, other) and not strands(now, cards):
        yield (fact("other_strands", other=other),)
    if now.revolts(other) and not now.revolts(cards):
        stronger, weaker = turned_by_revolution(now, other)
        if weaker > stronger:
            yield (fact("avoids_revolution", cards=other, stronger=stronger, weaker=weaker),)
    seat = now.could_go_out_on(other)
    if seat is not None and cards and now.could_go_out_on(cards) is None:
        short = fact("nearly_out", seat=seat, cards=len(other))
        yield (short, fact("other_feeds", other=other, seat=seat))
    if cards and now.revolts(cards) and not now.revolts(other):
        stronger, weaker = turned_by_revolution(now, cards)
        if stronger > weaker:
            yield (fact("revolution", stronger=stronger, weaker=weaker),)
    is_dearer = not cards or now.cost(other) > now.cost(cards)
    if is_dearer and is_precious(now, other) and _ranks(other) - _ranks(cards):
        yield (fact("saves", cards=other),)
    if broken := [rank for rank in now.broken(other) if rank not in now.broken(cards)]:
        yield (fact("other_breaks", other=other, rank=broken[0]),)
    if cards:
        yield from _two_plays(now, cards, other)


def _two_plays(now: Situation, cards: Hand, other: Hand) -> Iterator[Reason]:
    ours, theirs = now.answers_now(cards), now.answers_now(other)
    if theirs and not ours:
        yield (takes_pile(now, cards), fact("other_beatable", other=other))
    if now.strength(cards) < now.strength(other) and not now.revolts(cards):
        yield (fact("weaker_first", other=other),)
    if shuts_out(now, cards, other):
        yield (fact("shuts_out", cards=other),)
    if len(cards) > len(other):
        yield (fact("sheds_more", other=other),)
    if len(ours) < len(theirs) and len(cards) == len(other):
        yield (fact("harder_to_beat", other=other),)
