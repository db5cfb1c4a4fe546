"""The sentences for `reasons`, and telling a bidder what each suit is worth."""

from itertools import accumulate, pairwise

from engine.bots.advice import Worth
from engine.bots.spades import masks
from engine.bots.spades.aims import aim_of
from engine.bots.spades.bidding import lean_for_bags, lean_for_bids
from engine.bots.spades.masks import ACES, JACKS, KINGS, QUEENS, SPADES, TENS, count, suit_of
from engine.bots.spades.naming import names_of
from engine.bots.spades.points import short_by
from engine.bots.spades.position import Position, has_partners, may_bid_nil, my_partner, my_side
from engine.bots.spades.reasons import Aim, Why
from engine.bots.spades.tuned import WEIGHTS
from engine.bots.spades.valuation import (
    guarded_honours,
    hand_tricks,
    honour_tricks,
    ruff_tricks,
    suit_tricks,
)
from engine.cards import SUIT_NAMES, SUITS, show
from engine.spades.scoring import NIL

SENTENCES = {
    Why.WORTH: "Your hand is worth about {worth} tricks, so bid {bid}.",
    Why.WORTH_MORE: "Your hand is worth about {worth} tricks, but {lean}, so go up to {bid}.",
    Why.WORTH_LESS: "Your hand is worth about {worth} tricks, but {lean}, so bid only {bid}.",
    Why.LEAST_BID: "Your hand is worth only about {worth} tricks, but {no_nil}, so bid {bid}.",
    Why.LEAST_CONTRACT: "Your side must take {least} at this table anyway, so bid {bid}.",
    Why.ALL_TRICKS: "There are only {tricks} tricks, so your side has no use for more than {bid}.",
    Why.SURE_TRICKS: "Your top spades and side aces come to {bid} tricks, so bid no less.",
    Why.SPADES_HELD: "At this table your bid is the number of spades that you hold: {bid}.",
    Why.TEN_FOR_200: "A contract of ten scores 200 here, so go up one to {bid}.",
    Why.FORCED_NIL: "Nil is the only bid that this table allows you.",
    Why.BEST_NIL: "Under this table's rules, your hand is better as a nil than as a bid of tricks.",
    Why.SAFE_NIL: "Your spades are few or low, and you can duck in the other suits, so bid nil.",
    Why.STRETCH: "Bidding only what your hand is worth would lose the match, so stretch to {bid}.",
    Why.ENOUGH: "Making a bid of {bid} should win the match, so risk no more.",
    Why.NEEDED_NIL: "No bid within reach would save the match, but a nil could.",
    Why.GIVE_DANGERS: "Pass {card}: your nil is safest with the cards that are left.",
    Why.GIVE_LOW: "Pass {card}, and keep your higher cards to cover your partner's nil.",
    Why.CERTAIN_WIN: "With {card} you can be sure of winning the match, however the cards lie.",
    Why.ONLY_CARD: "{card} is the only card you may play.",
    Why.CASH: "Lead {card} while it can win: no higher {suit} are out, and {aim}.",
    Why.DRAW_SPADES: "Lead {card}: it cannot be beaten, and {aim}.",
    Why.PARTNER_RUFFS: "Lead {card}: your partner is out of {suit} and may trump it.",
    Why.FORCE_OUT: "Lead {card} to force out the one higher card and set up your next in {suit}.",
    Why.SHORTEN: "Lead {card} to run out of {suit}, so that you can trump them later.",
    Why.QUIET_LEAD: "You have no winner worth leading now, and {card} gives away the least.",
    Why.WIN: "{card} is your cheapest card that should take the trick, and {aim}.",
    Why.RUFF: "You are out of {led}, so trump with {card}: {aim}.",
    Why.THIRD_HIGH: "Play {card} to take the trick or make an opponent pay for it: {aim}.",
    Why.SECOND_LOW: "Play low with {card}: a high card could be beaten by a later player.",
    Why.PARTNER_HAS_IT: "Leave the trick to your partner's {best}; {card} is your least loss.",
    Why.CANNOT_WIN: "You cannot beat {best}, and {card} is the card you will miss least.",
    Why.LOSE_LEAD: "Lead {card}, your likeliest loser: {aim}.",
    Why.DUCK: "Get rid of {card} while it loses to {best}: {aim}.",
    Why.DUCK_LOW: "Stay under {best} with {card}: {aim}.",
    Why.STUCK_HIGH: "You must take this trick anyway, so spend {card} on it: {aim}.",
    Why.STUCK_LOW: "Play {card} and hope that it is beaten: {aim}.",
    Why.NIL_LEAD: "You bid nil, and {card} is the lead most likely to be beaten.",
    Why.NIL_UNDER: "You bid nil, and {card} is your most dangerous card that loses to {best}.",
    Why.NIL_HOPE: "You cannot get under {best}, and {card} is the easiest for others to beat.",
    Why.NIL_LOST: "Every card you may play takes the trick, so be rid of {card}.",
    Why.COVER_LEAD: "Lead {card}, your best cover, so that your partner's nil can play under it.",
    Why.COVER_VOID: "Lead {card}: your partner bid nil, seems out of {suit}, and can discard.",
    Why.COVER: "Your partner bid nil and is winning with {best}, so cover it with {card}.",
    Why.COVER_AHEAD: "Play {card} so that your partner, who bid nil, has room to play under it.",
    Why.KEEP_COVER: "Play {card}, and keep your high cards to cover your partner's nil later.",
    Why.ATTACK_LEAD: "Lead {card}, so that the opponent who bid nil may have to go over it.",
    Why.LEAVE_NIL: "The opponent who bid nil is winning with {best}, so stay under with {card}.",
    Why.KEEP_LOW: "Keep the trick low with {card}: the opponent who bid nil has yet to play.",
    Why.SAVE_LOW: "You cannot beat {best}, so play {card} and keep low cards to attack the nil.",
}

AIMS = {
    Aim.WIN_MATCH: "more tricks can win the match",
    Aim.SAVE_MATCH: "the match may turn on taking more tricks",
    Aim.KEEP_MATCH: "more tricks would be bags, which could cost the match",
    Aim.EVERY_TRICK: "every trick scores 10 in this hand",
    Aim.MAKE: "your side needs {needs} more to make its contract",
    Aim.SET: "{rivals} can still be set",
    Aim.FREE: "more tricks cost your side nothing",
    Aim.SAFE: "your contract is made, and more tricks would be bags",
    Aim.ASSURED: "your top spades will make the contract, and more tricks would be bags",
    Aim.TENTH_BAG: "one trick too many would bring the penalty for bags",
    Aim.UNCOUNTED: "your nil has failed, and your tricks count only as bags",
}


def shown(position: Position, cards: int) -> str:
    """Highest first."""
    return show(*reversed(names_of(position, cards)))


def _suit_name(cards: int) -> str:
    return SUIT_NAMES[SUITS[masks.SUITS.index(suit_of(cards))]]


def explain_card(position: Position, card: int, why: Why) -> str:
    return SENTENCES[why].format(
        card=shown(position, card),
        suit=_suit_name(card),
        best=shown(position, position.best),
        led=_suit_name(position.led or card),
        aim=AIMS[aim_of(position)].format(
            needs=short_by(position, my_side(position)),
            rivals="the opponents" if has_partners(position) else "your strongest rival",
        ),
    )


def explain_bid(position: Position, bid: int, why: Why) -> str:
    return SENTENCES[why].format(
        bid=bid,
        worth=f"{hand_tricks(position, WEIGHTS):.1f}",
        least=position.min_contract,
        lean=_lean(position, upward=why == Why.WORTH_MORE),
        no_nil=_no_nil(position),
        tricks=position.tricks_left,
    )


def _no_nil(position: Position) -> str:
    if position.bids[my_partner(position)] == NIL:
        return "your partner has bid nil already"
    return "a nil is too risky" if may_bid_nil(position) else "this table has no nil"


def _lean(position: Position, *, upward: bool) -> str:
    """The larger of the things that moved a bid from the hand's worth."""
    if not upward and lean_for_bags(position, WEIGHTS) < lean_for_bids(position, WEIGHTS):
        return "bags are no danger here"
    if upward and NIL in position.bids:
        return "a nil leaves more tricks for the rest"
    return "the other bids leave tricks to spare" if upward else "the other bids leave few to spare"


def worths(position: Position) -> tuple[Worth, ...]:
    """The mover's, in tenths of a trick. The running total is rounded, so the suits add up."""
    # In the order of `hand_tricks`, so that a total on the edge rounds as it does in a hint.
    suits = (SPADES, *masks.SIDE_SUITS)
    totals = accumulate((suit_tricks(position, suit, WEIGHTS) for suit in suits), initial=0.0)
    steps = pairwise(round(total, 1) for total in totals)
    tricks = {suit: round(high - low, 1) for suit, (low, high) in zip(suits, steps, strict=True)}
    return tuple(
        Worth(
            letter,
            tricks[suit],
            _about_spades(position) if suit == SPADES else _about_side_suit(position, suit),
        )
        for letter, suit in zip(SUITS, masks.SUITS, strict=True)
    )


def _sentence(clauses: list[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}."


def _about_side_suit(position: Position, suit: int) -> str:
    hand = position.hands[position.turn]
    cards, clauses = hand & suit, []
    honours, length = guarded_honours(cards), count(cards)
    if honours and not honour_tricks(cards, WEIGHTS):
        clauses.append(f"{shown(position, honours)} would be trumped in so long a suit")
    elif honours:
        likely = "should win" if honours == honours & ACES else "may win"
        clauses.append(f"{shown(position, honours)} {likely}")
        if length > 4 and honours & ~ACES:
            clauses.append("a suit this long is soon trumped")
    if bare := cards & (KINGS | QUEENS) & ~honours:
        clauses.append(f"too few cards guard {shown(position, bare)}")
    if length <= 2:
        held = ("with none", "with only one", "with only two")[length]
        if ruff_tricks(hand, suit, WEIGHTS):
            when = ("at once", "from the second lead", "from the third lead")[length]
            clauses.append(f"{held}, you can trump {_suit_name(suit)} {when}")
        else:
            clauses.append("the suit is short, but you have no spare spade to trump it with")
    return _sentence(clauses or ["no high card, and too many to trump the suit early"])


def _about_spades(position: Position) -> str:
    spades = position.hands[position.turn] & SPADES
    honours, length, clauses = guarded_honours(spades), count(spades), []
    if honours:
        likely = "always wins" if honours == ACES & SPADES else "should win"
        clauses.append(f"{shown(position, honours)} {likely}")
    if middle := spades & ~honours & (KINGS | QUEENS | JACKS | TENS):
        clauses.append(f"{shown(position, middle)} may win")
    if length > 3:
        clauses.append(f"with {length} spades, you should have some left when others run out")
    return _sentence(clauses or ["low spades win only by trumping" if spades else "no spades"])
