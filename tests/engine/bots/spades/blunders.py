"""The faults that players complain of, spotted from a view with none of the bots' own code."""

from engine.cards import DECK, DECK_INDEX
from engine.spades.tricks import winning_card
from tests.engine.bots.spades.rounds import SPADES


def partner(view):
    return (view.seat + 2) % 4


def on_nil(view, seat):
    return view.bids[seat] == 0 and not view.taken[seat]


def takes(view, card):
    return winning_card((*view.trick, card)) == card


def choices(view):
    return [move.split()[1] for move in view.legal]


def takes_by_choice(view, card):
    return takes(view, card) and not all(takes(view, other) for other in choices(view))


def partner_is_winning(view):
    return len(view.trick) >= 2 and winning_card(view.trick) == view.trick[-2]


def still_out(view, suit):
    seen = {*view.hand, *(cards[0] for _, cards in SPADES.cards_seen(view))}
    return [card for card in DECK if card[1] == suit and card not in seen]


def is_top(view, card):
    best = winning_card(view.trick)
    rivals = still_out(view, card[1]) + [best] * (best[1] == card[1])
    return all(DECK_INDEX[other] <= DECK_INDEX[card] for other in rivals)


def has_shown_out(view, seat, suit):
    led = [trick for trick in view.tricks if trick.cards[0][1] == suit]
    forced = [trick for trick in view.tricks if trick.leader == seat and trick.cards[0][1] == "S"]
    return bool(forced) or any(trick.cards[(seat - trick.leader) % 4][1] != suit for trick in led)


def takes_under_own_nil(view, card):
    return on_nil(view, view.seat) and takes_by_choice(view, card)


def leaves_partners_nil_uncovered(view, card):
    covering = on_nil(view, partner(view)) and not on_nil(view, view.seat)
    could = any(takes(view, other) for other in choices(view))
    return covering and partner_is_winning(view) and could and not takes(view, card)


def throws_a_winner_while_covering(view, card):
    covering = on_nil(view, partner(view)) and not on_nil(view, view.seat)
    if not (covering and view.needs[view.seat % 2]) or takes(view, card):
        return False
    losers = [other for other in choices(view) if not takes(view, other) and other[1] != "S"]
    return is_top(view, card) and not all(is_top(view, other) for other in losers)


def overtakes_partners_sure_winner(view, card):
    if not partner_is_winning(view) or view.bids[partner(view)] == 0:
        return False
    suit = view.trick[0][1]
    follows = still_out(view, suit) and not has_shown_out(view, (view.seat + 1) % 4, suit)
    sure = len(view.trick) == 3 or (is_top(view, view.trick[0]) and follows)
    return sure and takes_by_choice(view, card)


def takes_a_needless_tenth_bag(view, card):
    side = view.seat % 2
    bags = view.bags[side] + view.taken[side] + view.taken[side + 2] - view.contracts[side]
    tenth = view.options.bag_penalty and not view.needs[side] and bags % 10 == 9
    could_set = 0 < view.needs[1 - side] <= len(view.hand)
    needed = could_set or on_nil(view, partner(view))
    return tenth and not needed and takes_by_choice(view, card)


IN_PLAY = (
    takes_under_own_nil,
    leaves_partners_nil_uncovered,
    throws_a_winner_while_covering,
    overtakes_partners_sure_winner,
    takes_a_needless_tenth_bag,
)
