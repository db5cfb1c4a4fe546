"""Why a rule of thumb chose what it did, and what a seat is playing for."""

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
