"""What sets a card apart from the one that was played, the most telling first."""

from collections.abc import Iterator

from engine.bots.reasons import Reason, fact
from engine.bots.spades.explaining import aims, nils
from engine.bots.spades.explaining.situation import Situation
from engine.cards import Card


def contrasts(now: Situation, move: str, played: str) -> Iterator[Reason]:
    card, other = move.split()[1], played.split()[1]
    if card in now.match_winners and other not in now.match_winners:
        yield (fact("wins_match"),)
    if not now.best:
        yield from _leads(now, card, other)
    elif now.beats(card) and not now.beats(other):
        yield from _should_win(now, other)
    elif now.beats(other) and not now.beats(card):
        yield from _should_duck(now, other)
    else:
        yield from _same_side_of_the_trick(now, card, other)


def _should_win(now: Situation, other: Card) -> Iterator[Reason]:
    loses = fact("other_loses", other=other, best=now.best)
    if now.on_nil(now.partner):
        if now.winner == now.partner:
            yield (fact("partner_nil_winning", best=now.best), fact("other_no_cover", other=other))
        if now.partner in now.later:
            return
    if now.winner != now.partner and not now.on_nil(now.seat) and (aim := aims.to_win(now)):
        yield (*aim, loses)


def _should_duck(now: Situation, other: Card) -> Iterator[Reason]:
    overtakes = fact("other_overtakes", other=other, best=now.best)
    if now.on_nil(now.seat):
        yield (nils.OWN_NIL, overtakes)
    elif now.winner in now.opponents and now.on_nil(now.winner):
        winning = fact("rival_nil_winning", seat=now.winner, best=now.best)
        yield (winning, fact("other_rescues", other=other))
    elif now.winner == now.partner and not now.on_nil(now.partner):
        yield (fact("partner_winning", best=now.best), fact("keeps", card=other))
    elif bags := aims.to_lose(now):
        yield (*bags, overtakes)


def _same_side_of_the_trick(now: Situation, card: Card, other: Card) -> Iterator[Reason]:
    """Both cards beat the trick so far, or neither does."""
    wins, suit = now.beats(card), now.suit[other]
    is_settled = not wins or not now.later
    if now.higher(other) < now.higher(card) or (suit == "S" and now.suit[card] != "S"):
        if now.on_nil(now.seat):
            if not is_settled:
                yield (nils.OWN_NIL, fact("likelier_to_lose", other=other))
        elif is_settled:
            either_way = fact("wins_either_way" if wins else "loses_either_way")
            if now.on_nil(now.partner) and now.lower(other) >= now.higher(other):
                yield (either_way, nils.PARTNER_NIL, fact("keeps_cover", card=other))
            yield (either_way, fact("keeps", card=other))
        elif suit != now.led and now.are_equals(card, now.winners[0]):
            yield (fact("cheapest_over", best=now.best), fact("keeps", card=other))
    elif is_settled and now.lower(other) < now.lower(card):
        if wary := (nils.OWN_NIL,) if now.on_nil(now.seat) else aims.to_lose(now):
            yield (*wary, fact("other_is_safer", other=other))
    elif wins and now.higher(card) < now.higher(other) and not now.on_nil(now.seat):
        covers = now.on_nil(now.partner) and now.partner in now.later
        if aim := (fact("partner_nil_to_play"),) if covers else aims.to_win(now):
            yield (
                *aim,
                fact("other_leaves_less_room" if covers else "other_is_weaker", other=other),
            )
    if not wins and suit != now.suit[card] and not now.on_nil(now.seat):
        high = now.held[suit][-1]
        if high != other and 0 < now.higher(high) == len(now.held[suit]) - 1 <= 2:
            yield (fact("other_unguards", other=other, card=high),)
        if now.lower(other) < now.lower(card) and (wary := aims.to_be_wary(now)):
            yield (*wary, fact("other_is_safer", other=other))


def _leads(now: Situation, card: Card, other: Card) -> Iterator[Reason]:
    suit, high = now.suit[other], now.held[now.suit[other]][-1]
    is_lower = now.lower(card) < now.lower(other) and now.higher(card) > 0
    if now.on_nil(now.seat):
        if is_lower:
            yield (nils.OWN_NIL, fact("likelier_to_lose", other=other))
        return
    if now.on_nil(now.partner):
        if now.higher(card) < now.higher(other) and not now.is_void(now.partner, suit):
            yield (nils.PARTNER_NIL, fact("other_leaves_less_room", other=other))
        return
    if any(map(now.on_nil, now.opponents)):
        return
    if is_lower and (bags := aims.to_lose(now)):
        yield (*bags, fact("likelier_to_lose", other=other))
    if not aims.to_win(now):
        return
    seat = now.trumper(suit)
    if seat is not None and now.trumper(now.suit[card]) is None:
        yield (fact("rival_may_trump", seat=seat, suit=suit), fact("avoids_suit", other=other))
    if suit != now.suit[card] and now.higher(high) == 1:
        yield (fact("other_leads_away", other=other, card=high),)
    if suit == "S" and now.suit[card] != "S" and now.higher(card):
        yield (fact("other_spends_trump", other=other),)
