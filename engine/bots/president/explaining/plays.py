"""Reasons for laying cards or passing, the most telling first."""

from collections.abc import Iterator

from engine.bots.president.explaining.situation import JOKER, STRONG, Situation, rank_of
from engine.bots.reasons import ONLY_MOVE, Reason, fact
from engine.cards import JOKERS, Hand
from engine.president.ranking import JOKER_STRENGTH, sweeps
from engine.words import Fact

MIDDLE = 6
"""The strength of a nine, which a revolution leaves as it is."""


def reasons(now: Situation, cards: Hand) -> Iterator[Reason]:
    if not now.plays:
        yield (fact("cannot_beat", top=now.top),)
    yield from certainties(now, cards)
    if len(now.view.legal) == 1:
        yield ONLY_MOVE
    if not cards:
        yield from _passing(now)
    elif len(cards) < len(now.hand):
        yield from _laying(now, cards)
    if now.wins_place(cards):
        yield (fact("wins_place"),)


def certainties(now: Situation, cards: Hand) -> Iterator[Reason]:
    if cards and len(cards) == len(now.hand) and not now.is_barred(cards):
        yield (fact("goes_out"),)
    elif cards and (run := now.run_out(cards)):
        yield (takes_pile(now, cards), fact("runs_out", plays=tuple(run)))
    elif len(now.view.legal) > 1 and now.wins_match(cards):
        yield (fact("wins_match"),)


def takes_pile(now: Situation, cards: Hand) -> Fact:
    """For a play that nobody can answer."""
    if sweeps(cards[0], now.options):
        return fact("sweeps")
    if now.makes_four(cards):
        return fact("makes_four")
    return fact("unbeatable") if now.in_pile else fact("last_in_pile")


def turned_by_revolution(now: Situation, cards: Hand) -> tuple[int, int]:
    """How many of the cards left after a play it would make stronger, and how many weaker."""
    left = [now.strength(same) for same in now.left_after(cards) for _ in same]
    return sum(n < MIDDLE for n in left), sum(MIDDLE < n < JOKER_STRENGTH for n in left)


def strands(now: Situation, cards: Hand) -> bool:
    """Whether a move goes out on cards that put the seat last, or leaves it only those."""
    return bool(cards) and all(map(now.is_barred, now.left_after(cards) or [cards]))


def shuts_out(now: Situation, cards: Hand, weaker: Hand) -> bool:
    """Whether a play keeps off the pile some weak rank that a weaker play would let on."""
    if now.strength(weaker) >= now.strength(cards) or now.revolts(cards) or now.revolts(weaker):
        return False
    let_on = set(now.answers_now(weaker)) - {*now.answers_now(cards), JOKER}
    return any(now.strength((rank + "C",)) < STRONG for rank in let_on)


def _laying(now: Situation, cards: Hand) -> Iterator[Reason]:
    left, answers = now.left_after(cards), now.answers_now(cards)
    if now.is_barred(cards) and len(left) <= 2 and not strands(now, cards):
        yield (fact("barred_finish", rank="2" if rank_of(cards) == "2" else JOKER), fact("use_now"))
    if now.revolts(cards):
        stronger, weaker = turned_by_revolution(now, cards)
        if stronger > weaker:
            yield (fact("revolution", stronger=stronger, weaker=weaker),)
    elif (kept := _four_left_unlaid(now, cards)) is not None:
        yield (kept,)
    if not answers and now.top:
        yield (takes_pile(now, cards), fact("leads_next", cards=left[0]))
    yield from _blocking(now, cards)
    if len(left) == 1 and not now.is_barred(left[0]):
        is_stronger = now.strength(cards) > now.strength(left[0])
        if is_stronger and answers and not now.revolts(cards):
            yield (fact("tries_for_lead"), fact("one_play_left", cards=left[0]))
    yield from (_answering if now.top else _opening)(now, cards)
    if not answers:
        yield (takes_pile(now, cards), fact("keeps_lead"))
    elif len(answers) <= 3 and not now.revolts(cards):
        yield (fact("few_answers", ranks=answers),)
    weakest = next((play for play in now.plays if not now.broken(play)), cards)
    if shuts_out(now, cards, weakest):
        yield (fact("shuts_out", cards=weakest),)
    if len(left) < len(now.sets):
        yield (fact("uses_up_rank", ranks=len(left)),)
    if (broken := now.broken(cards)) and now.strength(cards) >= STRONG:
        yield (fact("splits_strong", rank=broken[0]),)
    if now.top and cards[-1] in JOKERS and rank_of(cards) != JOKER:
        yield (fact("joker_fills", rank=rank_of(cards)),)
    if now.top and now.cost(cards) == now.cost(now.plays[0]):
        yield (fact("cheapest_answer"),)
    elif not now.top and now.strength(cards) == now.strength(now.sets[0]):
        yield (fact("weakest_rank"),)
    if not now.top and now.broken(cards) and now.strength(cards) < STRONG:
        yield from _way_back(now, cards, ())


def _four_left_unlaid(now: Situation, cards: Hand) -> Fact | None:
    whole = next(same for same in now.sets if rank_of(same) == rank_of(cards))
    if now.top or not now.revolts(whole):
        return None
    stronger, weaker = turned_by_revolution(now, whole)
    if weaker <= stronger:
        return None
    return fact("avoids_revolution", cards=whole, stronger=stronger, weaker=weaker)


def _blocking(now: Situation, cards: Hand) -> Iterator[Reason]:
    seat = now.nearly_out()
    if seat is None:
        return
    count = now.view.counts[seat]
    short = fact("nearly_out", seat=seat, cards=count)
    has_high_joker = now.options.jokers == "high" and now.out[JOKER]
    if not now.top and count < len(cards) and not has_high_joker:
        yield (short, fact("too_many_for", seat=seat))
    elif count == len(cards):
        same_size = [play for play in now.plays if len(play) == count]
        weakest = min(map(now.strength, same_size))
        if now.strength(cards) > weakest and now.strength(cards) >= STRONG - 1:
            yield (short, fact("blocks"))


def _way_back(now: Situation, cards: Hand, first: Reason) -> Iterator[Reason]:
    """Stronger cards in hand that nobody could answer, if this pile comes round again."""
    if now.revolts(cards) or not now.answers_now(cards):
        return
    for same in now.left_after(cards):
        size = 1 if rank_of(same) == JOKER and now.options.jokers == "high" else len(cards)
        back = same[:size]
        is_stronger = len(back) == size and now.strength(back) > now.strength(cards)
        if is_stronger and not now.answers(back, now.in_pile, now.view.revolution):
            yield (*first, fact("wins_back", cards=back))


def _opening(now: Situation, cards: Hand) -> Iterator[Reason]:
    if now.broken(cards) or cards[-1] in JOKERS:
        return
    place = [rank_of(same) for same in now.sets].index(rank_of(cards))
    weaker = now.sets[:place]
    if not weaker:
        first = (fact("weakest_rank"),)
        yield from _way_back(now, cards, first)
        yield (*first, fact("hard_to_shed"))
    elif now.strength(cards) >= STRONG and len(now.answers_now(cards)) <= 3:
        return
    elif all(len(same) != len(cards) for same in weaker):
        first = (fact("weakest_of_size", size=len(cards)),)
        yield from _way_back(now, cards, first)
        if len(cards) > len(weaker[0]):
            yield (*first, fact("sets_are_harder"))
        elif len(cards) == 1:
            yield (*first, fact("keeps_set", rank=rank_of(weaker[0])))
    if place == 1:
        yield (fact("saves_for_last", cards=weaker[0]),)
    yield from _way_back(now, cards, ())


def _answering(now: Situation, cards: Hand) -> Iterator[Reason]:
    whole = [play for play in now.plays if not now.broken(play)]
    is_cheapest = now.cost(cards) == now.cost(now.plays[0])
    answers = now.answers_now(cards)
    if now.options.equal_skips and rank_of(cards) == rank_of(now.top) and answers:
        yield (fact("skips"),)
    if 0 < len(answers) <= 2 and not now.revolts(cards):
        yield (fact("few_answers", ranks=answers),)
    if now.broken(cards) or cards[-1] in JOKERS:
        return
    if is_cheapest:
        yield (fact("cheapest_answer"), fact("breaks_nothing"))
    elif now.cost(cards) == now.cost(whole[0]):
        yield (fact("cheapest_whole", rank=now.broken(now.plays[0])[0]),)


def is_precious(now: Situation, cards: Hand) -> bool:
    """Whether a play spends some of the hand's best: a joker, a strong rank, or its strongest."""
    return cards[-1] in JOKERS or now.strength(cards) >= min(STRONG, now.strength(now.sets[-1]))


def _passing(now: Situation) -> Iterator[Reason]:
    whole = [play for play in now.plays if not now.broken(play)]
    if all(strands(now, play) for play in now.plays):
        yield (fact("answers_strand"),)
    assert now.view.top is not None
    layer, seats = now.view.top.seat, len(now.view.counts)
    next_holder = min([now.seat, *now.holders], key=lambda seat: (seat - layer) % seats)
    if next_holder == now.seat:
        yield (fact("lead_comes_round", seat=layer),)
    saves = fact("saves", cards=(whole or now.plays)[0])
    if whole and is_precious(now, whole[0]):
        if now.cost(whole[0]) == now.cost(now.plays[0]):
            yield (fact("dear_answer", cards=whole[0]), fact("too_early", ranks=len(now.sets)))
        else:
            yield (fact("would_break", rank=now.broken(now.plays[0])[0]), saves)
    if not whole:
        ranks = dict.fromkeys(now.broken(play)[0] for play in now.plays)
        yield (fact("all_break", ranks=tuple(ranks)),)
    yet_to_answer = [s for s in now.holders if (s - layer) % seats > (now.seat - layer) % seats]
    if yet_to_answer and not now.options.pass_locks_out:
        yield (fact("may_return"),)
    if len(now.answers_now(now.plays[0])) > 3:
        yield (fact("unlikely_to_hold", cards=now.plays[0]),)
    else:
        yield (fact("keeps_winner", cards=now.plays[0]),)
