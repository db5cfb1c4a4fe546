"""The faults that players complain of, spotted from a view with none of the bots' own code."""

from engine.cards import DECK, DECK_INDEX
from engine.spades.tricks import winning_card
from engine.spades.trumps import ACE_HIGH
from tests.engine.bots.spades.rounds import SPADES


def partner(view):
    return (view.seat + 2) % 4


def on_nil(view, seat):
    return view.bids[seat] == 0 and not view.taken[seat]


def takes(view, card):
    return winning_card((*view.trick, card), ACE_HIGH) == card


def choices(view):
    return [move.split()[1] for move in view.legal]


def takes_by_choice(view, card):
    return takes(view, card) and not all(takes(view, other) for other in choices(view))


def partner_is_winning(view):
    return len(view.trick) >= 2 and winning_card(view.trick, ACE_HIGH) == view.trick[-2]


def still_out(view, suit):
    seen = {*view.hand, *(cards[0] for _, cards in SPADES.cards_seen(view))}
    return [card for card in DECK if card[1] == suit and card not in seen]


def is_top(view, card):
    best = winning_card(view.trick, ACE_HIGH)
    rivals = still_out(view, card[1]) + [best] * (best[1] == card[1])
    return all(DECK_INDEX[other] <= DECK_INDEX[card] for other in rivals)


def has_shown_out(view, seat, suit):
    broken = view.options.lead_spades_any_time
    tricks = [(trick.leader, trick.cards) for trick in view.tricks] + [(view.leader, view.trick)]
    for leader, cards in tricks:
        suits, place = [card[1] for card in cards], (seat - leader) % 4
        if place < len(suits) and suits[0] == suit != suits[place]:
            return True
        if place == 0 and suits[:1] == ["S"] and suit != "S" and not broken:
            return True
        broken = broken or ("S" in suits and suits[0] != "S")
    return False


def takes_under_own_nil(view, card):
    return on_nil(view, view.seat) and takes_by_choice(view, card)


def leaves_partners_nil_uncovered(view, card):
    could = any(takes(view, other) for other in choices(view))
    return covers(view) and partner_is_winning(view) and could and not takes(view, card)


def throws_a_winner_while_covering(view, card):
    if not (view.trick and covers(view) and view.needs[view.seat % 2]) or takes(view, card):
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
    needed = could_set or on_nil(view, partner(view)) or not is_far_from_the_end(view)
    return tenth and not needed and takes_by_choice(view, card)


def covers(view):
    return on_nil(view, partner(view)) and not on_nil(view, view.seat)


def is_far_from_the_end(view):
    return view.options.rounds is None and view.options.target == 500


def rescues_the_opposing_nil(view, card):
    """In last seat, with a nil on each side, or on theirs alone."""
    if len(view.trick) < 3 or not is_far_from_the_end(view):
        return False
    winner = (view.leader + view.trick.index(winning_card(view.trick, ACE_HIGH))) % 4
    return winner != partner(view) and on_nil(view, winner) and takes_by_choice(view, card)


def spends_cover_when_already_set(view, card):
    side, left = view.seat % 2, len(view.hand)
    partner_is_safe = len(view.trick) >= 2 and not partner_is_winning(view)
    nothing_to_gain = view.needs[side] > left and not 0 < view.needs[1 - side] <= left
    return covers(view) and partner_is_safe and nothing_to_gain and takes_by_choice(view, card)


def ignores_the_void_of_a_partner_on_nil(view, card):
    """A lead that the partner might have to beat, when there was one that it could discard on."""
    if view.trick or not covers(view):
        return False
    voids = {suit for suit in "CDH" if has_shown_out(view, partner(view), suit)}
    could_discard = any(still_out(view, suit) for suit in set("CDH") - voids)
    if not could_discard or not voids & {other[1] for other in choices(view)}:
        return False
    if has_shown_out(view, partner(view), card[1]):
        return False
    # A nil sheds its highest safe card, so it may be trusted not to hold one that it passed over.
    followed = any(trick.cards[0][1] == card[1] for trick in view.tricks)
    higher = any(DECK_INDEX[other] > DECK_INDEX[card] for other in still_out(view, card[1]))
    return higher and not followed and card[1] != "S"


ABOUT_NIL = (takes_under_own_nil, leaves_partners_nil_uncovered)
IN_PLAY = (
    *ABOUT_NIL,
    throws_a_winner_while_covering,
    overtakes_partners_sure_winner,
    takes_a_needless_tenth_bag,
    rescues_the_opposing_nil,
    spends_cover_when_already_set,
    ignores_the_void_of_a_partner_on_nil,
)
