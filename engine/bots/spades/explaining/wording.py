"""The clause for each fact of a reason in Spades. A card is "out" if another seat holds it."""

from engine.bots import reasons
from engine.bots.reasons import Clauses, counted, listed, number
from engine.cards import SUIT_NAMES, Hand, show

_SUITS = SUIT_NAMES
_ONE = {suit: name.removesuffix("s") for suit, name in SUIT_NAMES.items()}


def _are_out(count: int, kind: str) -> str:
    return f"{counted(count, kind)} {'are' if count > 1 else 'is'} out"


def _your(extreme: str, thing: str, tied: bool) -> str:
    """`tied` is for a card that is not the very highest or lowest, but does just what that does."""
    return f"a {thing} worth the same as your {extreme}" if tied else f"your {extreme} {thing}"


def _worth(tricks: float, honours: Hand, spades: int, short: tuple[str, ...]) -> str:
    sources = [show(*honours)] if honours else []
    sources += [counted(spades, "spade")] if spades else []
    sources += [f"short {_SUITS[suit]}" for suit in short]
    worth = f"expect about {tricks:.1f} tricks"
    return f"{worth} from {listed(sources)}" if sources else worth


def _weak_spades(cards: Hand) -> str:
    if not cards:
        return "you have no spades, so you can never be forced to trump"
    return f"your only {'spades are' if cards[1:] else 'spade is'} {show(*cards)}"


def _low_lead(suit: str, lower: int) -> str:
    if not lower:
        return f"so lead a {_ONE[suit]} that is lower than all those still out"
    return f"so lead low, with only {counted(lower, 'lower ' + _ONE[suit])} out"


def _can_set(seat: int, tricks: int, left: int, alone: bool) -> str:
    who = "an opponent still needs" if alone else "the opponents still need"
    if tricks == left:
        return f"{who} every trick"
    return f"{who} {number(tricks)} of the last {number(left)} tricks"


def _shortens(suit: str, left: int) -> str:
    leaves = f"this leaves you one {_ONE[suit]}" if left else f"this is your last {_ONE[suit]}"
    return f"{leaves}, so you may {'soon' if left else 'then'} trump {_SUITS[suit]}"


BIDS: Clauses = {
    "worth": _worth,
    "bids_spades": lambda spades: f"bids here count your spades, of which you hold {spades}",
    "least_bid": lambda tricks: f"but the least that you may bid in tricks is {tricks}",
    "least_contract": lambda tricks: f"but a contract here is at least {tricks} anyway",
    "ten_for_200": lambda: "but a contract of ten scores 200",
    "nil_leaves_tricks": lambda: "a nil at the table should leave you more",
    "bids_are_low": lambda tricks: f"the bids so far come to only {tricks}",
    "bids_are_high": lambda tricks: f"but the bids so far already come to {tricks}",
    "set_costs": lambda points: f"but one more would cost {points} if you fell short",
    "near_penalty": lambda bags, points: f"{counted(bags, 'more bag')} would cost you {points}",
    "bid_wins_match": lambda: "this wins the match if everyone takes what they bid",
    "last_hand": lambda: "this is the last hand, so it is worth a stretch",
    "rounds_up": lambda tricks: f"so {tricks} is only a small stretch",
    "behind": lambda points: f"you are {points} behind",
    "ahead": lambda points: f"but you are {points} ahead and can afford to play safe",
    "nil_scores": lambda points: f"so gamble for the {points} that this can score",
    "blind_gamble": lambda points: f"a blind nil is a gamble that costs {points} if it fails",
    "weak_spades": _weak_spades,
    "can_duck": lambda: "apart from spades, each suit that you hold has a low card",
    "may_pass": lambda cards: f"you get to pass {counted(cards, 'card')} to your partner",
    "partner_bid": lambda tricks: f"your partner's bid of {tricks} suggests good cover",
    "nil_danger": lambda card: f"{show(card)} makes a nil risky",
    "nil_long_spades": lambda spades: f"{counted(spades, 'spade')} make a nil risky",
    "no_cover": lambda: "so nobody would cover yours",
    "overbid": lambda other: f"so {other} looks too many",
    "underbid": lambda other: f"so {other} looks too few",
}

GIFTS: Clauses = {
    "gives_high": lambda cards: f"so be rid of {show(*cards)}, which could win a trick",
    "gives_low": lambda cards: f"so give {show(*cards)} to duck with",
    "gives_suit": lambda suit: f"this leaves you no {_SUITS[suit]} to follow with",
}

AIMS: Clauses = {
    "needs": lambda tricks, alone: (
        f"{'you need' if alone else 'your side needs'} {counted(tricks, 'more trick')}"
    ),
    "can_set": _can_set,
    "every_trick_scores": lambda: "every trick scores in this hand",
    "bags_are_free": lambda: "extra tricks carry no penalty here",
    "only_bags": lambda: "your contract is made and more tricks are bags",
    "nil_failed": lambda: "your nil is lost and your tricks are only bags",
    "contract_assured": lambda cards: (
        f"{show(*cards)} will make your contract and more tricks are bags"
    ),
    "spare_tricks": lambda tricks: (
        f"the bids leave {counted(tricks, 'trick')} over as {'bags' if tricks > 1 else 'a bag'}"
    ),
}

NILS: Clauses = {
    "own_nil": lambda: "you bid nil",
    "partner_nil": lambda: "your partner bid nil",
    "partner_nil_winning": lambda best: f"your partner bid nil and is winning with {show(best)}",
    "partner_nil_to_play": lambda: "your partner bid nil and has yet to play",
    "partner_nil_safe": lambda: "your partner's nil is safe in this trick",
    "partner_nil_failed": lambda: "your partner's tricks do not count after a failed nil",
    "partner_discards": lambda suit: f"your partner bid nil and has no {_SUITS[suit]} to win with",
    "covers": lambda: "so cover it",
    "makes_room": lambda: "so give them room to play under you",
    "leads_high": lambda suit: f"so lead a high {_ONE[suit]} for them to play under",
    "keeps_cover": lambda card: f"so keep {show(card)} as cover",
    "rival_nil_winning": lambda seat, best: f"an opponent who bid nil is winning with {show(best)}",
    "rival_nil_to_play": lambda seat: "an opponent who bid nil has yet to play",
    "leaves_trick": lambda: "so leave them the trick",
    "keeps_trick_low": lambda: "so keep the trick low",
    "attacks_nil": lambda seat, suit: (
        f"an opponent who bid nil may have to go over a low {_ONE[suit]}"
    ),
    "keeps_low": lambda card, seat: f"this keeps {show(card)} to attack the opponent's nil",
}

CARDS: Clauses = {
    "all_equal": lambda suit: f"your {_SUITS[suit]} are all worth the same now, so any will do",
    "wins_match": lambda: "you can then make sure of the match, however the cards lie",
    # Losing the trick.
    "stays_under": lambda best: f"so lose this trick to {show(best)}",
    "highest_loser": lambda best, tied: (
        f"so shed {_your('highest', 'card', tied)} under {show(best)}"
    ),
    "discards_highest": lambda suit, tied: f"so throw away {_your('highest', _ONE[suit], tied)}",
    "keeps_exit": lambda card: f"so keep {show(card)} to duck with later",
    "cannot_beat": lambda best: f"you cannot beat {show(best)}",
    "partner_winning": lambda best: f"your partner is already winning with {show(best)}",
    "plays_lowest": lambda suit, tied: f"so play {_your('lowest', _ONE[suit], tied)}",
    "discards_lowest": lambda suit, tied: f"so throw away {_your('lowest', _ONE[suit], tied)}",
    "keeps": lambda card: f"so keep {show(card)}",
    "saves_trumps": lambda: "so save your spades",
    "could_be_beaten": lambda card, higher: (
        f"{show(card)} could be beaten, with {counted(higher, 'higher card')} out"
    ),
    "waits": lambda: "so play low and wait",
    "partner_plays_last": lambda: "your partner plays last and may take this trick",
    "wins_later": lambda card: (
        f"{show(card)} will win a trick whenever you play it, so it can wait"
    ),
    "rival_may_trump": lambda seat, suit: f"an opponent is out of {_SUITS[suit]} and may trump",
    # Beating the trick so far.
    "must_win": lambda: "you must take this trick",
    "spends_highest": lambda suit, tied: f"so be rid of {_your('highest', _ONE[suit], tied)}",
    "cannot_duck": lambda best: f"every card that you may play beats {show(best)}",
    "hopes_to_lose": lambda: "so play low and hope to be beaten",
    "trumps": lambda suit: f"with no {_SUITS[suit]} you can trump",
    "trumps_high": lambda suit: f"with no {_SUITS[suit]} you can trump too high to be beaten",
    "trumps_anyway": lambda: "so trump it",
    "cheapest_winner": lambda: "it is just enough to take the trick",
    "cheapest_over": lambda best: f"this is enough to beat {show(best)}",
    "takes_trick": lambda: "it takes the trick",
    "goes_over": lambda best: f"it beats {show(best)} for now",
    "top_of_suit": lambda suit: f"no higher {_ONE[suit]} is out",
    "plays_high": lambda suit, higher: (
        f"only {_are_out(higher, 'higher ' + _ONE[suit])}, so it may win or force out a high card"
    ),
    "partner_exposed": lambda best: f"your partner's {show(best)} could still be beaten",
    # Leading.
    "low_lead": _low_lead,
    "leads_low": lambda suit, card: f"a low lead keeps {show(card)} for a later {_ONE[suit]} trick",
    "last_of_suit": lambda suit: f"this gets rid of your last {_ONE[suit]}",
    "shortens": _shortens,
    "keeps_lead": lambda: "so it should keep the lead",
    "partner_may_trump": lambda suit: f"your partner is out of {_SUITS[suit]} and may trump it",
    "forces_out": lambda suit, card: (
        f"force out the one higher {_ONE[suit]}, and your {show(card)} becomes the highest"
    ),
    "draws_spades": lambda held, out: (
        f"you hold {counted(held, 'spade')} and the others {number(out)} in all, so draw theirs"
    ),
    "draws_a_trump": lambda seat, suit: (
        f"an opponent is out of {_SUITS[suit]}, so it may cost them a spade"
    ),
    "risks_nothing": lambda suit: f"you have no top {_ONE[suit]} to lose, so it is a safe lead",
}

CONTRASTS: Clauses = {
    "other_loses": lambda other, best: f"but {show(other)} loses to {show(best)}",
    "other_overtakes": lambda other, best: f"but {show(other)} goes over {show(best)}",
    "other_no_cover": lambda other: f"but {show(other)} does not cover it",
    "other_rescues": lambda other: f"but {show(other)} rescues them",
    "other_is_safer": lambda other: f"so shed this card and keep {show(other)} to duck with",
    "other_is_weaker": lambda other: f"{show(other)} is easier to beat",
    "other_leaves_less_room": lambda other: f"{show(other)} is harder to play under",
    "other_unguards": lambda other, card: f"{show(other)} was needed to guard {show(card)}",
    "other_leads_away": lambda other, card: (
        f"{show(card)} is second best in its suit, and likelier to win if others lead it"
    ),
    "other_spends_trump": lambda other: f"{show(other)} is better kept for trumping",
    "likelier_to_lose": lambda other: f"this looks likelier to lose than {show(other)}",
    "avoids_suit": lambda other: f"so do not lead {show(other)}",
    "wins_either_way": lambda: "a lower card takes the trick just as well",
    "loses_either_way": lambda: "neither card takes this trick",
}

CLAUSES: Clauses = {**reasons.CLAUSES, **BIDS, **GIFTS, **AIMS, **NILS, **CARDS, **CONTRASTS}
