"""Why a rule of thumb chose what it did, and the sentence that tells a person."""

from enum import IntEnum, auto


class Why(IntEnum):
    WORTH = auto()
    WORTH_MORE = auto()
    WORTH_LESS = auto()
    LEAST_BID = auto()
    LEAST_CONTRACT = auto()
    ALL_TRICKS = auto()
    SURE_TRICKS = auto()
    SPADES_HELD = auto()
    TEN_FOR_200 = auto()
    FORCED_NIL = auto()
    BEST_NIL = auto()
    SAFE_NIL = auto()
    STRETCH = auto()
    ENOUGH = auto()
    NEEDED_NIL = auto()

    GIVE_DANGERS = auto()
    GIVE_LOW = auto()

    ONLY_CARD = auto()
    CERTAIN_WIN = auto()
    CASH = auto()
    DRAW_SPADES = auto()
    PARTNER_RUFFS = auto()
    FORCE_OUT = auto()
    SHORTEN = auto()
    QUIET_LEAD = auto()
    WIN = auto()
    RUFF = auto()
    THIRD_HIGH = auto()
    SECOND_LOW = auto()
    PARTNER_HAS_IT = auto()
    CANNOT_WIN = auto()

    LOSE_LEAD = auto()
    DUCK = auto()
    DUCK_LOW = auto()
    STUCK_HIGH = auto()
    STUCK_LOW = auto()

    NIL_LEAD = auto()
    NIL_UNDER = auto()
    NIL_HOPE = auto()
    NIL_LOST = auto()
    COVER_LEAD = auto()
    COVER_VOID = auto()
    COVER = auto()
    COVER_AHEAD = auto()
    KEEP_COVER = auto()
    ATTACK_LEAD = auto()
    LEAVE_NIL = auto()
    KEEP_LOW = auto()
    SAVE_LOW = auto()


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


class Aim(IntEnum):
    """What a seat wants of the tricks that are left."""

    NONE = auto()
    WIN_MATCH = auto()
    SAVE_MATCH = auto()
    KEEP_MATCH = auto()
    EVERY_TRICK = auto()
    MAKE = auto()
    SET = auto()
    FREE = auto()
    SAFE = auto()
    ASSURED = auto()
    TENTH_BAG = auto()
    UNCOUNTED = auto()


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
