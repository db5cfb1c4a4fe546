"""Whether each fact of a President reason is true, with every hand in sight.

What a play does is found by making it, and what beats it by asking the rules.
"""

from collections import Counter
from functools import cached_property

from engine.registry import GAMES

GAME = GAMES["president"]
ORDER = "3456789TJQKA2"


def rank(*cards):
    ranks = {card[0] for card in cards if card not in ("LJ", "HJ")}
    return ranks.pop() if ranks else "joker"


def ranks(cards):
    return Counter(map(rank, cards))


def moved(state, seat, cards):
    move = f"play {' '.join(cards)}" if cards else "pass"
    return GAME.after(state, GAME.decide(state, seat, move))


def choices(state):
    """The seat to move's plays. A pass has no cards."""
    return [tuple(move.split()[1:]) for move in GAME.view(state, state.turn).legal]


class Table:
    def __init__(self, state, me, move, played):
        self.state, self.options, self.me, self.hand = state, state.options, me, state.hands[me]
        self.cards = tuple(move.split()[1:])
        self.other = None if played is None else tuple(played.split()[1:])
        self.face_up = {card for play in state.plays for card in play.cards}
        self.holders = [seat for seat, hand in enumerate(state.hands) if hand and seat != me]
        self.in_pile = [
            seat
            for seat in self.holders
            if not (state.passed[seat] and state.options.pass_locks_out)
        ]

    def strength(self, *cards):
        if rank(*cards) == "joker":
            return 13
        return (ORDER[::-1] if self.state.revolution else ORDER).index(rank(*cards))

    def cost(self, cards):
        return ranks(cards)["joker"], self.strength(*cards)

    def holds(self, cards):
        return not Counter(cards) - Counter(self.hand)

    def rest(self, cards=None):
        return list(
            (Counter(self.hand) - Counter(self.cards if cards is None else cards)).elements()
        )

    def keeps(self, cards):
        return cards and not Counter(cards) - Counter(self.rest())

    def breaks(self, cards, name=None):
        """Whether they are part of a set, of that rank if one is named."""
        held = ranks(self.hand)
        broken = {each for each, n in ranks(cards).items() if n < held[each]} - {"joker"}
        return name in broken if name else bool(broken)

    def barred(self, cards):
        return self.options.no_finish_on_two and {"2", "joker"} & set(ranks(cards))

    def strands(self, cards):
        return cards and all(self.barred([card]) for card in self.rest(cards) or cards[-1:])

    @cached_property
    def plays(self):
        return sorted(filter(None, choices(self.state)), key=self.cost)

    @cached_property
    def after(self):
        return moved(self.state, self.me, self.cards)

    def unanswered(self, state):
        """The state at the next lead, if nobody is able to lay a card before it."""
        while state.top and state.in_round:
            if choices(state) != [()]:
                return None
            state = moved(state, state.turn, ())
        return state

    def takes_the_pile(self):
        state = self.cards and self.unanswered(self.after)
        return state and state.turn == self.me

    def answers(self, cards):
        """The ranks that the other hands, pooled, could lay on these cards."""
        options, size, own = self.options, len(cards), rank(*cards)
        out = ranks(card for seat in self.holders for card in self.state.hands[seat])
        sweepers = {"joker", options.clear_on_two and "2", options.clear_on_eight and "8"}
        if own in sweepers or not self.in_pile or (options.clear_on_four and size >= 4):
            return set()
        flipped = self.state.revolution != (size >= 4 and options.revolution)
        equals = options.equal_plays or options.equal_skips
        stronger = (ORDER[::-1] if flipped else ORDER).partition(own)[2] + own * equals
        wild = out["joker"] if options.jokers == "wild" else 0
        found = {each for each in (*stronger, "joker") if out[each]}
        found = {each for each in found if out[each] + wild * (each != "joker") >= size}
        if all(len(self.state.hands[seat]) < size for seat in self.in_pile):
            found = set()
        return found | ({"joker"} if options.jokers == "high" and out["joker"] else set())

    def flips(self, cards):
        """How many of the cards left it makes stronger, and how many weaker."""
        if not (self.options.revolution and len(cards) >= 4):
            return None
        left = [self.strength(card) for card in self.rest(cards) if rank(card) != "joker"]
        return sum(12 - n > n for n in left), sum(12 - n < n for n in left)

    def forces(self, is_won):
        """Whether the seat can win, whatever the others do. `is_won` says None while in doubt."""
        seen = {}

        def sure(state):
            if (won := is_won(state)) is not None:
                return won
            pile = [play.cards for play in state.plays if play.pile == state.pile and play.cards]
            key = (state.hands, state.turn, state.passed, state.places, state.revolution)
            key += (
                state.top and state.top.seat,
                *(pile[-3:] if self.options.clear_on_four else pile[-1:]),
            )
            if key not in seen:
                outcomes = (sure(moved(state, state.turn, play)) for play in choices(state)[::-1])
                seen[key] = any(outcomes) if state.turn == self.me else all(outcomes)
            return seen[key]

        return sure(self.after)


class Certainties(Table):
    def is_cannot_beat(self, top):
        return self.state.top and tuple(top) == self.state.top.cards and not self.plays

    def is_goes_out(self):
        return not self.after.hands[self.me] and not self.barred(self.cards)

    def is_sweeps(self):
        return self.cards and self.after.top is None and self.after.turn == self.me

    def is_makes_four(self):
        pile = [play.cards for play in self.after.plays if play.pile == self.state.pile]
        on_top = [rank(*cards) for cards in pile for _ in cards][-4:]
        return self.options.clear_on_four and on_top == [rank(*self.cards)] * 4 and self.is_sweeps()

    def is_unbeatable(self):
        return self.takes_the_pile() and not self.answers(self.cards)

    def is_last_in_pile(self):
        return not self.in_pile

    def is_runs_out(self, plays):
        state, best = self.after, min(set(range(self.state.seats)) - set(self.state.places))
        for cards in plays:
            state = self.unanswered(state)
            if not state or state.turn != self.me or Counter(cards) - Counter(state.hands[self.me]):
                return False
            state = moved(state, self.me, cards)
        return state.places[self.me] == best

    def is_leads_next(self, cards):
        return self.takes_the_pile() and self.keeps(cards) and len(ranks(cards)) == 1

    def is_keeps_lead(self):
        return self.takes_the_pile()

    def is_wins_match(self):
        seats, totals = self.state.seats, self.state.totals
        to_come = (self.options.rounds - self.state.round) * (seats - 1)

        def is_won(state):
            free = [place for place in range(seats) if place not in state.places]
            places = [free if place is None else [place] for place in state.places]
            rivals = [seat for seat in range(seats) if seat != self.me]
            leads = {seat: totals[self.me] - totals[seat] - to_come for seat in rivals}
            if all(max(places[self.me]) - min(places[seat]) <= leads[seat] for seat in rivals):
                return True
            if any(min(places[self.me]) - max(places[seat]) > leads[seat] for seat in rivals):
                return False
            return None

        return self.forces(is_won)

    def is_wins_place(self):
        def is_won(state):
            return None if state.in_round else state.places[self.me] < state.places[self.holders[0]]

        return len(self.holders) == 1 and self.forces(is_won)


class Plays(Table):
    def is_barred_finish(self, rank):
        return self.options.no_finish_on_two and rank in {"2", "joker"} & set(ranks(self.cards))

    def is_use_now(self):
        return self.barred(self.cards) and self.rest() and not self.strands(self.cards)

    def is_revolution(self, stronger, weaker):
        is_flipped = self.after.revolution != self.state.revolution
        return is_flipped and stronger > weaker and (stronger, weaker) == self.flips(self.cards)

    def is_avoids_revolution(self, cards, stronger, weaker):
        is_avoided = self.holds(cards) and self.after.revolution == self.state.revolution
        return is_avoided and weaker > stronger and (stronger, weaker) == self.flips(cards)

    def is_nearly_out(self, seat, cards):
        return seat in self.in_pile and 3 >= cards == len(self.state.hands[seat])

    def is_too_many_for(self, seat):
        is_too_big = seat in self.in_pile and len(self.state.hands[seat]) < len(self.cards)
        may_answer = self.options.jokers == "high" and "joker" in self.answers(self.cards)
        return not self.state.top and is_too_big and not may_answer

    def is_blocks(self):
        rivals = [play for play in self.plays if len(play) == len(self.cards)]
        return any(self.strength(*play) < self.strength(*self.cards) for play in rivals)

    def is_tries_for_lead(self):
        return self.rest() and max(map(self.strength, self.rest())) < self.strength(*self.cards)

    def is_one_play_left(self, cards):
        is_all = sorted(cards) == sorted(self.rest())
        return is_all and len(ranks(cards)) == 1 and not self.barred(cards)

    def is_few_answers(self, ranks):
        return len(ranks) <= 3 and set(ranks) == self.answers(self.cards)

    def is_uses_up_rank(self, ranks):
        return ranks == len({*map(rank, self.rest())}) < len({*map(rank, self.hand)})

    def is_shuts_out(self, cards):
        is_weaker = self.holds(cards) and self.strength(*cards) < self.strength(*self.cards)
        still_on = set() if self.after.top is None else self.answers(self.cards)
        let_on = self.answers(cards) - still_on - {"joker"}
        return is_weaker and any(self.strength(each + "S") < 9 for each in let_on)

    def is_splits_strong(self, rank):
        return self.breaks(self.cards, rank) and self.strength(*self.cards) >= 9

    def is_joker_fills(self, rank):
        return self.state.top and set(ranks(self.cards)) == {rank, "joker"} != {"joker"}

    def is_weakest_rank(self):
        return self.cards and self.strength(*self.cards) == min(map(self.strength, self.hand))

    def is_hard_to_shed(self):
        return not self.state.top and self.is_weakest_rank()

    def is_weakest_of_size(self, size):
        sets = [card for card in self.hand if ranks(self.hand)[rank(card)] == size]
        is_one = sets and len(self.cards) == size and not self.breaks(self.cards)
        return is_one and self.strength(*self.cards) == min(map(self.strength, sets))

    def is_sets_are_harder(self):
        return len(self.cards) > 1

    def is_keeps_set(self, rank):
        return ranks(self.rest())[rank] == ranks(self.hand)[rank] > 1

    def is_wins_back(self, cards):
        is_high_joker = rank(*cards) == "joker" and self.options.jokers == "high"
        fits = is_high_joker or len(cards) == len(self.cards)
        is_stronger = self.strength(*cards) > self.strength(*self.cards)
        return self.keeps(cards) and fits and is_stronger and not self.answers(cards)

    def is_saves_for_last(self, cards):
        weaker = [card for card in self.hand if self.strength(card) < self.strength(*self.cards)]
        return sorted(cards) == sorted(weaker) and len(ranks(cards)) == 1

    def is_skips(self):
        return self.after.skipped is not None

    def is_cheapest_answer(self):
        return self.state.top and self.cards and self.cost(self.cards) == self.cost(self.plays[0])

    def is_breaks_nothing(self):
        return not self.breaks(self.cards)

    def is_cheapest_whole(self, rank):
        cheaper = [play for play in self.plays if self.cost(play) < self.cost(self.cards)]
        is_named = any(self.breaks(play, rank) for play in cheaper)
        return is_named and all(map(self.breaks, cheaper)) and not self.breaks(self.cards)


class Passes(Table):
    def is_answers_strand(self):
        return self.plays and all(map(self.strands, self.plays))

    def is_lead_comes_round(self, seat):
        state = self.state
        if not state.top or seat != state.top.seat or state.hands[seat]:
            return False
        while state.top:
            state = moved(state, state.turn, ())
        return state.turn == self.me

    def is_dear_answer(self, cards):
        return self.is_saves(cards) and self.cost(cards) == self.cost(self.plays[0])

    def is_too_early(self, ranks):
        return ranks == len({*map(rank, self.hand)})

    def is_would_break(self, rank):
        return self.plays and self.breaks(self.plays[0], rank)

    def is_saves(self, cards):
        is_best = self.strength(*cards) >= min(9, max(map(self.strength, self.hand)))
        is_kept = self.holds(cards) and ranks(cards) - ranks(self.cards)
        return is_kept and (is_best or ranks(cards)["joker"])

    def is_all_break(self, ranks):
        return all(map(self.breaks, self.plays)) and {rank(*play) for play in self.plays} == {
            *ranks
        }

    def is_may_return(self):
        return not self.cards and not self.options.pass_locks_out and self.after.top

    def is_unlikely_to_hold(self, cards):
        return tuple(cards) in self.plays and len(self.answers(cards)) > 3

    def is_keeps_winner(self, cards):
        makes_four = tuple(cards) in self.plays and not moved(self.state, self.me, cards).top
        return self.keeps(cards) and (makes_four or len(self.answers(cards)) <= 3)


class Gifts(Table):
    def strengths(self, cards):
        return sorted(map(self.strength, cards), reverse=True)

    def is_gives_weakest(self):
        return self.strengths(self.cards)[0] <= self.strengths(self.rest())[-1]

    def is_gift_would_break(self, cards, rank):
        return self.holds(cards) and self.breaks(cards, rank) and rank not in ranks(self.cards)

    def is_gift_leaves(self, ranks, before):
        return self.is_uses_up_rank(ranks) and before == len({*map(rank, self.hand)})

    def is_other_gives_more(self, other):
        return self.was_played(other) and self.strengths(other) > self.strengths(self.cards)

    def is_other_leaves_more(self, other):
        return self.was_played(other) and len(ranks(self.rest(other))) > len(ranks(self.rest()))


class Contrasts(Table):
    def was_played(self, other):
        return self.other is not None and sorted(other) == sorted(self.other)

    def is_other_passes(self):
        return self.other == () and not self.breaks(self.cards)

    def is_other_strands(self, other):
        return self.was_played(other) and self.strands(other) and not self.strands(self.cards)

    def is_other_feeds(self, other, seat):
        fits = seat in self.in_pile and len(self.state.hands[seat]) == len(other)
        return self.was_played(other) and fits and self.answers(other)

    def is_other_breaks(self, other, rank):
        return self.was_played(other) and self.breaks(other, rank) > self.breaks(self.cards, rank)

    def is_other_beatable(self, other):
        return self.was_played(other) and self.answers(other)

    def is_weaker_first(self, other):
        return self.was_played(other) and self.strength(*self.cards) < self.strength(*other)

    def is_sheds_more(self, other):
        return self.was_played(other) and len(self.cards) > len(other)

    def is_harder_to_beat(self, other):
        return self.was_played(other) and len(self.answers(self.cards)) < len(self.answers(other))


class President(Certainties, Plays, Passes, Gifts, Contrasts):
    def is_only_move(self):
        return len(GAME.view(self.state, self.me).legal) == 1

    def is_no_idea(self):
        """It claims only that there was a choice."""
        return not self.is_only_move()
