"""Whether each fact of a Spades reason is true, with every hand in sight."""

from functools import cached_property

from engine.registry import GAMES

GAME = GAMES["spades"]
RANKS = "23456789TJQKA"
ABOVE_THE_ACE = {
    "ace": [],
    "jokers": ["LJ", "HJ"],
    "jokers_deuce": ["2S", "LJ", "HJ"],
    "jokers_deuces": ["2S", "2D", "LJ", "HJ"],
}


class Table:
    def __init__(self, state, me, move, played):
        self.state, self.options, self.me, self.move, self.played = (
            state,
            state.options,
            me,
            move,
            played,
        )
        self.promoted = ABOVE_THE_ACE[state.options.trumps]
        self.hand, self.seats = state.hands[me], len(state.hands)
        self.face_up = set(state.trick)
        self.partner = (me + 2) % 4 if state.options.partners else None
        self.rivals = [seat for seat in range(self.seats) if seat not in (me, self.partner)]
        self.out = [card for seat, hand in enumerate(state.hands) if seat != me for card in hand]
        self.cards = move.split()[1:] if move.startswith(("play", "give")) else []
        self.card = self.cards[0] if move.startswith("play") else None
        self.bid = int(move[4:]) if move.startswith("bid") else 0
        self.bids = [bid for bid in state.bids if bid is not None]

        self.led = self.suit(state.trick[0]) if state.trick else None
        self.best = self.winner = None
        for step, card in enumerate(state.trick):
            if self.wins(card):
                self.best, self.winner = card, (state.leader + step) % self.seats
        gone = {(state.leader + step) % self.seats for step in range(len(state.trick))}
        self.later = set(range(self.seats)) - gone - {me}

    def suit(self, card):
        return "S" if card in self.promoted else card[1]

    def rank(self, card):
        return 13 + self.promoted.index(card) if card in self.promoted else RANKS.index(card[0])

    def of(self, suit, cards):
        return sorted((card for card in cards if self.suit(card) == suit), key=self.rank)

    def mine(self, card):
        """The seat's cards in that card's suit, from the lowest."""
        return self.of(self.suit(card), self.hand)

    def over(self, card):
        return sum(self.rank(o) > self.rank(card) for o in self.of(self.suit(card), self.out))

    def under(self, card):
        return sum(self.rank(o) < self.rank(card) for o in self.of(self.suit(card), self.out))

    def place(self, card):
        """From 0 for the top of its suit, among all cards still held."""
        return self.over(card) + sum(self.rank(c) > self.rank(card) for c in self.mine(card))

    def wins(self, card):
        """Whether it beats the trick so far."""
        if self.best is None:
            return True
        if self.suit(card) == self.suit(self.best):
            return self.rank(card) > self.rank(self.best)
        return self.suit(card) == "S"

    def alike(self, *cards):
        return len({(self.suit(card), self.over(card), self.wins(card)) for card in cards}) == 1

    @cached_property
    def legal(self):
        return GAME.view(self.state, self.me).legal

    @cached_property
    def choices(self):
        return [move[5:] for move in self.legal if move.startswith("play")]

    def nil(self, seat):
        return seat is not None and self.state.bids[seat] == 0 == self.state.taken[seat]

    def void(self, seat, suit):
        return seat is not None and not self.of(suit, self.state.hands[seat])

    def side(self, seat):
        return [seat, (seat + 2) % 4] if self.options.partners else [seat]

    def counts(self, seat):
        return self.state.bids[seat] != 0 or self.options.failed_nil_helps

    def contract(self, seat, extra=0):
        total = extra + sum(self.state.bids[each] or 0 for each in self.side(seat))
        return total and max(total, self.options.min_contract)

    def short(self, seat):
        taken = sum(self.state.taken[each] for each in self.side(seat) if self.counts(each))
        return self.contract(seat) - taken

    def keeps(self, card):
        return card in self.hand and card not in self.cards

    def lowest(self):
        return self.alike(self.card, self.mine(self.card)[0])

    def ties(self, card, tied):
        """Whether the move is that very card or, if `tied`, another that does just the same."""
        return self.alike(self.card, card) and tied == (self.card != card)

    def leads(self, suit):
        return self.card and not self.best and self.suit(self.card) == suit

    def follows(self, suit):
        return self.card and self.led == self.suit(self.card) == suit

    def discards(self, suit):
        return self.best and self.led != self.suit(self.card) == suit and not self.wins(self.card)

    def ruffs(self, suit):
        return self.led == suit != "S" == self.suit(self.card) and self.wins(self.card)

    def was_played(self, other):
        return self.played == f"play {other}"

    def forces_the_match(self, state):
        """Whatever the others play, the partner included."""
        if not state.in_round:
            return sorted(state.winners) == sorted(self.side(self.me))
        outcomes = (
            self.forces_the_match(GAME.after(state, GAME.decide(state, state.turn, move)))
            for move in GAME.view(state, state.turn).legal
        )
        return any(outcomes) if state.turn == self.me else all(outcomes)


class Bids(Table):
    def is_worth(self, tricks, honours, spades, short):
        """The figure is a judgement, so it need only be near a plain count."""
        held = self.of("S", self.hand)
        high = sum(self.place(card) < 3 for card in self.hand)
        least = sum(not self.over(card) for card in held)
        return (
            all(card in self.hand and self.place(card) < 3 for card in honours)
            and spades in (0, len(held))
            and all(held and len(self.of(suit, self.hand)) < 2 for suit in short)
            and least - 0.1 <= tricks <= 1.5 * high + 1.5 * len(held)
        )

    def is_bids_spades(self, spades):
        counted = self.options.bidding in ("mirror", "whiz")
        return counted and self.bid == spades == len(self.of("S", self.hand))

    def is_least_bid(self, tricks):
        return tricks == min((int(m[4:]) for m in self.legal if m.startswith("bid")), default=None)

    def is_least_contract(self, tricks):
        return tricks == self.options.min_contract == self.contract(self.me, self.bid)

    def is_ten_for_200(self):
        return self.options.ten_for_200 and self.contract(self.me, self.bid) == 10

    def is_nil_leaves_tricks(self):
        return 0 in self.bids

    def is_bids_are_low(self, tricks):
        return tricks == sum(self.bids) < len(self.bids) * len(self.hand) / self.seats

    def is_bids_are_high(self, tricks):
        return tricks == sum(self.bids) > len(self.bids) * len(self.hand) / self.seats

    def is_set_costs(self, points):
        return points == 10 * self.contract(self.me, self.bid + 1)

    def is_near_penalty(self, bags, points):
        limit, carried = self.options.bag_limit, self.state.bags[min(self.side(self.me))]
        return self.options.bag_penalty and (bags, points) == (limit - carried, 10 * limit)

    def is_bid_wins_match(self):
        options, state = self.options, self.state
        bids = [self.bid if seat == self.me else bid for seat, bid in enumerate(state.bids)]
        if None in bids:
            return False
        totals = list(state.totals)
        for side in range(len(totals)):
            tricks = sum(bids[seat] for seat in self.side(side))
            if 0 < tricks < options.min_contract:
                totals[side] -= 10 * options.min_contract
            else:
                totals[side] += 200 if options.ten_for_200 and tricks >= 10 else 10 * tricks
            nils = [seat for seat in self.side(side) if bids[seat] == 0]
            totals[side] += sum(options.nil_value * (1 + state.blind[seat]) for seat in nils)
        fallen = options.floor is not None and min(totals) <= options.floor
        over = self.is_last_hand() if options.rounds else fallen or max(totals) >= options.target
        ours = totals.pop(min(self.side(self.me)))
        return over and ours > max(totals)

    def is_last_hand(self):
        return self.state.round == self.options.rounds

    def is_rounds_up(self, tricks):
        return tricks == self.bid

    def is_behind(self, points):
        totals = self.state.totals
        return 0 < points == max(totals) - totals[min(self.side(self.me))]

    def is_ahead(self, points):
        totals = list(self.state.totals)
        return 0 < points == totals.pop(min(self.side(self.me))) - max(totals)

    def is_nil_scores(self, points):
        return points == self.options.nil_value * {"nil": 1, "blind nil": 2}.get(self.move, 0)

    def is_blind_gamble(self, points):
        return "blind nil" in self.legal and points == 2 * self.options.nil_value

    def is_weak_spades(self, cards):
        is_weak = len(cards) <= 3 and all(self.place(card) >= 3 for card in cards)
        return list(cards) == self.of("S", self.hand)[::-1] and is_weak

    def is_can_duck(self):
        lowest = [cards[0] for suit in "CDH" if (cards := self.of(suit, self.hand))]
        return all(self.under(card) <= 4 for card in lowest)

    def is_may_pass(self, cards):
        return self.move == "nil" and 0 < cards == self.options.nil_pass

    def is_partner_bid(self, tricks):
        return self.partner is not None and 4 <= tricks == self.state.bids[self.partner]

    def is_nil_danger(self, card):
        is_top_trump = self.suit(card) == "S" and self.place(card) < 4
        return card in self.hand and (is_top_trump or self.under(card) >= 4)

    def is_nil_long_spades(self, spades):
        return 3 < spades == len(self.of("S", self.hand))

    def is_no_cover(self):
        return self.played == "nil" and self.nil(self.partner)

    def is_overbid(self, other):
        return self.played == f"bid {other}" and other > self.bid

    def is_underbid(self, other):
        return self.played == f"bid {other}" and other < self.bid


class Gifts(Table):
    def is_gives_high(self, cards):
        return all(card in self.cards and self.under(card) > self.over(card) for card in cards)

    def is_gives_low(self, cards):
        return all(card in self.cards and self.under(card) <= self.over(card) for card in cards)

    def is_gives_suit(self, suit):
        return 0 < len(self.of(suit, self.cards)) == len(self.of(suit, self.hand))


class Aims(Table):
    def is_needs(self, tricks, alone):
        is_possible = self.counts(self.me) and 0 < tricks <= len(self.hand)
        return is_possible and (tricks, alone) == (self.short(self.me), self.partner is None)

    def is_can_set(self, seat, tricks, left, alone):
        facts = (
            (self.short(seat), len(self.hand), self.partner is None) if seat in self.rivals else ()
        )
        return 0 < tricks <= left and (tricks, left, alone) == facts

    def is_every_trick_scores(self):
        return self.options.first_hand_bids_itself and self.state.round == 1

    def is_bags_are_free(self):
        return not self.options.bag_penalty

    def is_only_bags(self):
        return self.contract(self.me) and self.short(self.me) <= 0

    def is_nil_failed(self):
        return not self.counts(self.me) and self.state.taken[self.me]

    def is_contract_assured(self, cards):
        sure = [c for c in self.of("S", self.hand) if not self.over(c) and self.wins(c)]
        is_enough = self.counts(self.me) and len(cards) == self.short(self.me)
        return is_enough and set(cards) <= set(sure)

    def is_spare_tricks(self, tricks):
        needed = sum(max(0, self.short(side)) for side in range(len(self.state.totals)))
        return self.bids and 0 < tricks == len(self.hand) - needed


class Nils(Table):
    def is_own_nil(self):
        return self.nil(self.me)

    def is_partner_nil(self):
        return self.nil(self.partner)

    def is_partner_nil_winning(self, best):
        return self.nil(self.partner) and (self.partner, best) == (self.winner, self.best)

    def is_partner_nil_to_play(self):
        return self.nil(self.partner) and self.partner in self.later

    def is_partner_nil_safe(self):
        return self.nil(self.partner) and self.partner not in {self.winner, *self.later}

    def is_partner_nil_failed(self):
        partner = self.partner
        return partner is not None and not self.counts(partner) and self.state.taken[partner]

    def is_partner_discards(self, suit):
        return self.leads(suit) and self.nil(self.partner) and self.void(self.partner, suit)

    def is_covers(self):
        return self.best and self.wins(self.card)

    def is_makes_room(self):
        is_high = self.ruffs(self.led) or self.under(self.card) >= self.over(self.card)
        return self.is_covers() and is_high

    def is_leads_high(self, suit):
        return self.leads(suit) and self.under(self.card) >= self.over(self.card)

    def is_keeps_cover(self, card):
        return self.nil(self.partner) and self.keeps(card) and self.under(card) >= self.over(card)

    def rival_nil(self, seat):
        return seat in self.rivals and self.nil(seat)

    def is_rival_nil_winning(self, seat, best):
        return self.rival_nil(seat) and (seat, best) == (self.winner, self.best)

    def is_rival_nil_to_play(self, seat):
        return self.rival_nil(seat) and seat in self.later

    def is_leaves_trick(self):
        return not self.wins(self.card)

    def is_keeps_trick_low(self):
        return not self.wins(self.card) or (self.follows(self.led) and self.lowest())

    def is_attacks_nil(self, seat, suit):
        is_low = self.leads(suit) and self.under(self.card) <= self.over(self.card) > 0
        return self.rival_nil(seat) and is_low

    def is_keeps_low(self, card, seat):
        return self.rival_nil(seat) and self.keeps(card) and self.under(card) <= self.over(card) > 0


class Following(Table):
    def is_stays_under(self, best):
        return best == self.best and not self.wins(self.card)

    def is_highest_loser(self, best, tied):
        losers = [card for card in self.mine(self.card) if not self.wins(card)]
        is_loser = self.suit(self.card) == self.suit(best) and self.is_stays_under(best)
        return is_loser and self.ties(losers[-1], tied)

    def is_discards_highest(self, suit, tied):
        return not self.wins(self.card) and self.is_spends_highest(suit, tied)

    def is_keeps_exit(self, card):
        is_lower = self.suit(card) == self.suit(self.card) and self.rank(card) < self.rank(
            self.card
        )
        return self.keeps(card) and is_lower

    def is_cannot_beat(self, best):
        return best == self.best and not any(map(self.wins, self.choices))

    def is_partner_winning(self, best):
        return (self.partner, best) == (self.winner, self.best)

    def is_plays_lowest(self, suit, tied):
        return self.suit(self.card) == suit and self.ties(self.mine(self.card)[0], tied)

    def is_discards_lowest(self, suit, tied):
        return self.discards(suit) and self.is_plays_lowest(suit, tied)

    def is_keeps(self, card):
        return self.keeps(card) and card in self.choices

    def is_saves_trumps(self):
        return self.suit(self.card) != "S" and self.of("S", self.choices)

    def is_could_be_beaten(self, card, higher):
        return (
            card in self.choices and self.later & {*self.rivals} and 0 < higher == self.over(card)
        )

    def is_waits(self):
        return not self.wins(self.card)

    def is_partner_plays_last(self):
        return self.partner == (self.state.leader - 1) % self.seats

    def is_wins_later(self, card):
        return self.keeps(card) and self.suit(card) == "S" and not self.over(card)

    def is_rival_may_trump(self, seat, suit):
        is_void = seat in self.rivals and seat in self.later and self.void(seat, suit)
        return is_void and suit != "S" and self.of("S", self.out)

    def is_must_win(self):
        return not self.later and all(map(self.wins, self.choices))

    def is_spends_highest(self, suit, tied):
        return self.suit(self.card) == suit and self.ties(self.mine(self.card)[-1], tied)

    def is_cannot_duck(self, best):
        return best == self.best and all(map(self.wins, self.choices))

    def is_hopes_to_lose(self):
        return self.later and self.lowest() and self.over(self.card)

    def is_trumps(self, suit):
        cheapest = [card for card in self.of("S", self.hand) if self.wins(card)][:1]
        return self.ruffs(suit) and self.alike(self.card, *cheapest)

    def is_trumps_high(self, suit):
        return self.ruffs(suit) and not self.over(self.card)

    def is_trumps_anyway(self):
        return self.ruffs(self.led)

    def is_cheapest_winner(self):
        return not self.later and self.is_cheapest_over(self.best)

    def is_cheapest_over(self, best):
        winners = [card for card in self.mine(self.card) if self.wins(card)]
        return self.is_goes_over(best) and self.alike(self.card, winners[0])

    def is_takes_trick(self):
        is_top_trump = self.suit(self.card) == "S" and not self.over(self.card)
        return self.wins(self.card) and (is_top_trump or not self.later)

    def is_goes_over(self, best):
        return best == self.best and self.wins(self.card)

    def is_top_of_suit(self, suit):
        return self.suit(self.card) == suit and self.wins(self.card) and not self.over(self.card)

    def is_plays_high(self, suit, higher):
        is_ahead = self.follows(suit) and self.wins(self.card) and self.later
        return is_ahead and 0 < higher == self.over(self.card)

    def is_partner_exposed(self, best):
        return self.is_partner_winning(best) and self.later & {*self.rivals} and self.over(best)


class Leading(Table):
    def is_low_lead(self, suit, lower):
        return self.leads(suit) and 0 < self.over(self.card) >= lower == self.under(self.card)

    def is_leads_low(self, suit, card):
        is_higher = self.suit(card) == suit and self.over(card) < self.over(self.card)
        return self.leads(suit) and self.keeps(card) and is_higher

    def is_last_of_suit(self, suit):
        return self.of(suit, self.hand) == [self.card]

    def is_shortens(self, suit, left):
        is_side_suit = self.suit(self.card) == suit != "S"
        return is_side_suit and self.of("S", self.hand) and left == len(self.mine(self.card)) - 1

    def is_keeps_lead(self):
        return not self.best and not self.over(self.card)

    def is_partner_may_trump(self, suit):
        is_void = self.leads(suit) and self.void(self.partner, suit)
        return is_void and suit != "S" and self.of("S", self.out)

    def is_forces_out(self, suit, card):
        is_next = self.keeps(card) and self.suit(card) == suit
        return self.leads(suit) and is_next and self.over(self.card) == 1 == self.over(card)

    def is_draws_spades(self, held, out):
        counts = (len(self.of("S", self.hand)), len(self.of("S", self.out)))
        return self.leads("S") and out and (held, out) == counts

    def is_draws_a_trump(self, seat, suit):
        return self.leads(suit) and self.is_rival_may_trump(seat, suit)

    def is_risks_nothing(self, suit):
        return self.leads(suit) and all(self.over(card) >= 2 for card in self.mine(self.card))


class Contrasts(Table):
    def is_other_loses(self, other, best):
        is_apart = self.was_played(other) and self.wins(self.card) and not self.wins(other)
        return is_apart and best == self.best

    def is_other_overtakes(self, other, best):
        return self.is_other_rescues(other) and best == self.best

    def is_other_no_cover(self, other):
        return self.is_other_loses(other, self.best)

    def is_other_rescues(self, other):
        return self.was_played(other) and self.wins(other) and not self.wins(self.card)

    def is_other_is_safer(self, other):
        return self.was_played(other) and self.under(other) < self.under(self.card)

    def is_other_is_weaker(self, other):
        return self.was_played(other) and self.over(other) > self.over(self.card)

    def is_other_leaves_less_room(self, other):
        return self.is_other_is_weaker(other)

    def is_other_unguards(self, other, card):
        is_guard = self.was_played(other) and other != card and card in self.mine(other)
        return is_guard and self.over(card) == len(self.mine(other)) - 1

    def is_other_leads_away(self, other, card):
        is_in_suit = self.was_played(other) and card in self.mine(other)
        return is_in_suit and self.over(card) == 1 and self.suit(card) != self.suit(self.card)

    def is_other_spends_trump(self, other):
        return self.was_played(other) and self.suit(other) == "S" != self.suit(self.card)

    def is_likelier_to_lose(self, other):
        is_lower = self.under(self.card) < self.under(other) or self.over(self.card) > self.over(
            other
        )
        return self.was_played(other) and is_lower and self.over(self.card)

    def is_avoids_suit(self, other):
        return self.was_played(other) and self.suit(other) != self.suit(self.card)

    def is_wins_either_way(self):
        other = self.played[5:]
        is_lower = self.rank(self.card) < self.rank(other)
        return not self.later and self.wins(self.card) and self.wins(other) and is_lower

    def is_loses_either_way(self):
        return not self.wins(self.card) and not self.wins(self.played[5:])


class Spades(Bids, Gifts, Aims, Nils, Following, Leading, Contrasts):
    def is_only_move(self):
        return self.legal == (self.move,)

    def is_no_idea(self):
        """It claims only that there was a choice."""
        return len(self.legal) > 1

    def is_all_equal(self, suit):
        return self.suit(self.card) == suit and self.alike(*self.choices)

    def is_wins_match(self):
        after = GAME.after(self.state, GAME.decide(self.state, self.me, self.move))
        return len(self.hand) <= 4 and self.forces_the_match(after)
