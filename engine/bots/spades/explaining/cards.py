"""Reasons for a card, the most telling first."""

from collections.abc import Iterator

from engine.bots.reasons import ONLY_MOVE, Reason, fact
from engine.bots.spades.explaining import aims, nils
from engine.bots.spades.explaining.situation import Situation
from engine.cards import Card
from engine.words import Fact


def reasons(now: Situation, move: str) -> Iterator[Reason]:
    card = move.split()[1]
    if len(now.playable) == 1:
        yield ONLY_MOVE
    if all(now.are_equals(card, other) for other in now.playable):
        yield (fact("all_equal", suit=now.suit[card]),)
    if card in now.match_winners:
        yield (fact("wins_match"),)
    if now.on_nil(now.seat):
        yield from nils.keeping_own(now, card)
        return
    covers = now.on_nil(now.partner)
    bidders = [seat for seat in now.opponents if now.on_nil(seat)]
    if covers:
        yield from nils.covering(now, card)
    for bidder in bidders:
        yield from nils.attacking(now, card, bidder)
    if covers:
        yield from nils.saving_cover(now, card)
    if now.best and not now.beats(card):
        for bidder in bidders:
            yield from nils.saving_attack(now, card, bidder)
        yield from _losing(now, card)
    else:
        yield from (_winning if now.best else _leading)(now, card)
        for bidder in bidders:
            yield from nils.saving_attack(now, card, bidder)


def _shortening(now: Situation, card: Card) -> Reason:
    suit = now.suit[card]
    left = len(now.held[suit]) - 1
    if suit == "S" or left > 1 or not (now.held["S"] and now.higher(card) and aims.to_win(now)):
        return ()
    return (fact("shortens", suit=suit, left=left),)


def _least_loss(now: Situation, card: Card) -> Reason:
    """Why a card is the cheapest to part with, if it is."""
    if not now.is_lowest(card):
        return ()
    suit = now.suit[card]
    tied = card != now.held[suit][0]
    if suit in (now.led, "S"):
        return (fact("plays_lowest", suit=suit, tied=tied),)
    return _shortening(now, card) or (
        (fact("discards_lowest", suit=suit, tied=tied),) if now.higher(card) else ()
    )


def _losing(now: Situation, card: Card) -> Iterator[Reason]:
    sheds, spares = nils.shedding(now, card), _least_loss(now, card)
    if bags := aims.to_lose(now):
        if sheds:
            yield (*bags, *sheds)
        if now.winners:
            yield (*bags, fact("stays_under", best=now.best))
    if now.winner == now.partner and not now.on_nil(now.partner):
        ours = fact("partner_winning", best=now.best)
        if now.winners:
            yield (ours, _keeping(now, card))
        if spares:
            yield (ours, *spares)
    if now.winners:
        yield from _holding_back(now, card)
    elif spares:
        yield (fact("cannot_beat", best=now.best), *spares)
    if wary := aims.to_be_wary(now):
        if sheds:
            yield (*wary, *sheds)
        if now.winners:
            yield (*wary, fact("stays_under", best=now.best))
        elif not now.is_lowest(card):
            yield (*wary, fact("keeps_exit", card=now.held[now.suit[card]][0]))


def _keeping(now: Situation, card: Card) -> Fact:
    high = now.winners[-1]
    return fact("keeps", card=high) if now.suit[high] == now.suit[card] else fact("saves_trumps")


def _holding_back(now: Situation, card: Card) -> Iterator[Reason]:
    """Why a card that would beat the trick so far is better kept."""
    high, keeps = now.winners[-1], _keeping(now, card)
    if now.suit[high] == now.led and now.later:
        if (seat := now.trumper(now.led)) is not None:
            yield (fact("rival_may_trump", seat=seat, suit=now.led), keeps)
        if now.higher(high):
            yield (fact("could_be_beaten", card=high, higher=now.higher(high)), fact("waits"))
    if now.partner in now.later and not now.on_nil(now.partner):
        yield (fact("partner_plays_last"), keeps)
    cheapest = now.winners[0]
    if now.suit[cheapest] == "S" and not now.higher(cheapest):
        yield (fact("wins_later", card=cheapest),)


def _winning(now: Situation, card: Card) -> Iterator[Reason]:
    suit, aim, wary = now.suit[card], aims.to_win(now), aims.to_be_wary(now)
    is_cheapest = now.are_equals(card, now.winners[0])
    stuck = nils.with_no_loser(now, card)
    if stuck and aims.to_lose(now) and not aim:
        yield (*wary, *stuck[-1:]) if now.later else stuck
    if now.winner == now.partner and not now.on_nil(now.partner):
        yield from _overtaking(now, card)
    elif suit != now.led:
        if is_cheapest or (now.later and not now.higher(card)):
            yield (fact("trumps" if is_cheapest else "trumps_high", suit=now.led), *aim)
    elif is_cheapest and not now.later:
        yield (fact("cheapest_winner"), *aim)
    if now.later and suit == now.led:
        if not now.higher(card) and now.trumper(suit) is None:
            yield (fact("top_of_suit", suit=suit), *aim)
        if now.is_highest(card) and 0 < now.higher(card) <= now.lower(card):
            yield (fact("plays_high", suit=suit, higher=now.higher(card)),)
        if is_cheapest and not now.is_highest(card):
            yield (fact("cheapest_over", best=now.best), fact("keeps", card=now.winners[-1]))
    if wary and not is_cheapest:
        yield (*wary, fact("keeps_exit", card=now.winners[0]))
    if not now.later or (suit == "S" and not now.higher(card)):
        yield (fact("takes_trick"), *aim)
    elif now.winner != now.partner:
        yield (fact("goes_over", best=now.best), *aim)


def _overtaking(now: Situation, card: Card) -> Iterator[Reason]:
    assert now.partner is not None
    aim = aims.to_win(now)
    if not now.counts_for_contract(now.partner) and aim and aim[0].code == "needs":
        yield (fact("partner_nil_failed"), *aim)
    if not now.losers and now.is_lowest(card):
        yield (fact("cannot_duck", best=now.best), *_least_loss(now, card))
    elif now.later and now.higher(now.best) > now.higher(card) and now.suit[card] == now.led:
        yield (fact("partner_exposed", best=now.best), *aim)
    elif now.later and now.suit[card] != now.suit[now.best] and now.higher(now.best):
        yield (fact("partner_exposed", best=now.best), fact("trumps_anyway"))


def _leading(now: Situation, card: Card) -> Iterator[Reason]:
    suit, higher = now.suit[card], now.higher(card)
    held, aim, low = now.held[suit], aims.to_win(now), nils.losing_lead(now, card)
    trumper = now.trumper(suit)
    if low and (bags := aims.to_lose(now)):
        yield (*bags, *low)
    if trumper is not None and not aim and (bags := aims.to_lose(now)):
        yield (*bags, fact("rival_may_trump", seat=trumper, suit=suit))
    if not higher and trumper is None and aim:
        yield (fact("top_of_suit", suit=suit), *aim)
    if now.may_trump(now.partner, suit) and not now.on_nil(now.partner) and aim:
        yield (fact("partner_may_trump", suit=suit),)
    if higher == 1 and trumper is None:
        next_best = [each for each in held if each != card and now.higher(each) == 1]
        if next_best:
            yield (fact("forces_out", suit=suit, card=next_best[-1]),)
    if suit == "S" and now.out["S"] and 2 * len(held) > len(now.out["S"]):
        yield (fact("draws_spades", held=len(held), out=len(now.out["S"])),)
    if trumper is not None:
        yield (fact("draws_a_trump", seat=trumper, suit=suit),)
    if shortens := _shortening(now, card):
        yield shortens
    if now.higher(held[-1]) >= 2 and (low or now.is_lowest(card)):
        yield (fact("risks_nothing", suit=suit),)
    if (low or now.is_lowest(card)) and now.higher(held[-1]) < higher:
        yield (fact("leads_low", suit=suit, card=held[-1]),)
    if low and (wary := aims.to_be_wary(now)):
        yield (*wary, *low)
    if not higher and trumper is None:
        yield (fact("top_of_suit", suit=suit), fact("keeps_lead"))
    if higher and len(held) == 1:
        yield (fact("last_of_suit", suit=suit),)
    if (
        higher
        and now.is_highest(card)
        and not now.is_lowest(card)
        and (wary := aims.to_be_wary(now))
    ):
        yield (*wary, fact("keeps_exit", card=held[0]))
