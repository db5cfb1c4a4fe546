"""The clause for each fact of a reason in President.

No clause begins with a card, since "Pass: 5♣ would..." reads as advice to pass that card.
Cards are "stronger" or "weaker", by the order in force. In a revolution, "higher" would mislead.
"""

from engine.bots import reasons
from engine.bots.president.explaining.situation import JOKER
from engine.bots.reasons import Clauses, counted, listed, number
from engine.cards import Hand, show
from engine.president.ranking import ORDER

_NAMES = "threes fours fives sixes sevens eights nines tens jacks queens kings aces twos jokers"
_RANKS = dict(zip((*ORDER, JOKER), _NAMES.split(), strict=True))
_SIZES = {1: "lone card", 2: "pair"}


def _runs_out(plays: tuple[Hand, ...]) -> str:
    *first, last = (show(*cards) for cards in plays)
    if not first:
        return f"so you can lead {last} and go out"
    if len(first) > 2 or sum(map(len, plays)) > 5:
        return f"so you can play out your whole hand, with {last} last"
    return f"so you can lead {', then '.join(first)} and go out on {last}"


def _revolution(stronger: int, weaker: int) -> str:
    others = f" and only {number(weaker)} weaker" if weaker else ""
    return f"flipping the ranking makes {number(stronger)} of your cards stronger{others}"


def _any_of(ranks: tuple[str, ...]) -> str:
    return listed([_RANKS[rank] for rank in ranks], "or")


def _all_break(ranks: tuple[str, ...]) -> str:
    return f"any answer would break up {'your ' + _any_of(ranks) if len(ranks) < 4 else 'a set'}"


CERTAINTIES: Clauses = {
    "cannot_beat": lambda top: f"nothing in your hand beats {show(*top)}",
    "goes_out": lambda: "it empties your hand",
    "sweeps": lambda: "it sweeps the pile",
    "makes_four": lambda: "four of a rank together sweep the pile",
    "unbeatable": lambda: "nobody can beat it",
    "last_in_pile": lambda: "everyone else has passed or gone out",
    "runs_out": _runs_out,
    "leads_next": lambda cards: f"so you lead next and can get rid of {show(*cards)}",
    "keeps_lead": lambda: "so the next lead is yours",
    "wins_match": lambda: "you can then make sure of winning or sharing the match",
    "wins_place": lambda: "you can then make sure of the better of the last two places",
}

PLAYS: Clauses = {
    "barred_finish": lambda rank: f"going out on {_RANKS[rank]} puts you last",
    "use_now": lambda: "so use them before your last play",
    "revolution": _revolution,
    "avoids_revolution": lambda cards, stronger, weaker: (
        f"laying {show(*cards)} would flip the ranking and weaken {number(weaker)} of your cards"
    ),
    "nearly_out": lambda seat, cards: f"a player is down to {counted(cards, 'card')}",
    "too_many_for": lambda seat: "so lead a set that is too big for them",
    "blocks": lambda: "so play strongly to make it hard for them to go out",
    "tries_for_lead": lambda: "your stronger play has the better chance of taking the pile",
    "one_play_left": lambda cards: f"then {show(*cards)} would take you out",
    "few_answers": lambda ranks: f"only {_any_of(ranks)} can go on it, so it may win the lead",
    "uses_up_rank": lambda ranks: f"it clears a rank from your hand, leaving {number(ranks)}",
    "shuts_out": lambda cards: (
        f"a weaker play like {show(*cards)} might let the others shed weak cards cheaply"
    ),
    "splits_strong": lambda rank: (
        f"splitting your {_RANKS[rank]} gives you more than one try at taking a pile"
    ),
    "joker_fills": lambda rank: f"a joker lets your {_RANKS[rank]} answer this pile",
    "weakest_rank": lambda: "it is your weakest rank",
    "hard_to_shed": lambda: "a lead is your best chance to get rid of it",
    "weakest_of_size": lambda size: (
        f"it is your weakest {_SIZES.get(size) or 'set of ' + number(size)}"
    ),
    "sets_are_harder": lambda: "a set is harder to answer than fewer cards",
    "keeps_set": lambda rank: f"your {_RANKS[rank]} stay together",
    "wins_back": lambda cards: f"your {show(*cards)} may win the lead back",
    "saves_for_last": lambda cards: (
        f"it is your weakest rank but for {show(*cards)}, which can wait to be your last play"
    ),
    "skips": lambda: "matching the rank skips a player",
    "cheapest_answer": lambda: "it is your cheapest answer",
    "breaks_nothing": lambda: "it breaks up no set",
    "cheapest_whole": lambda rank: (
        f"anything cheaper would break up a set, like your {_RANKS[rank]}"
    ),
}

PASSES: Clauses = {
    "answers_strand": lambda: "any answer leaves you going out on cards that put you last",
    "lead_comes_round": lambda seat: (
        "the last to play has gone out, so the lead is yours if everyone passes"
    ),
    "dear_answer": lambda cards: f"even your cheapest answer spends {show(*cards)}",
    "too_early": lambda ranks: f"you may need that later, with {counted(ranks, 'rank')} to shed",
    "would_break": lambda rank: f"your cheapest answer would break up your {_RANKS[rank]}",
    "saves": lambda cards: f"you may get more from {show(*cards)} on a later pile",
    "all_break": _all_break,
    "may_return": lambda: "you can wait, and come back in if somebody else plays",
    "keeps_winner": lambda cards: f"your {show(*cards)} may take a later pile, being hard to beat",
    "unlikely_to_hold": lambda cards: f"your {show(*cards)} would be unlikely to take this pile",
}

GIFTS: Clauses = {
    "gives_weakest": lambda: "you hold nothing weaker",
    "gift_would_break": lambda cards, rank: (
        f"giving {show(*cards)} would break up your {_RANKS[rank]}"
    ),
    "gift_leaves": lambda ranks, before: (
        f"it leaves you {counted(ranks, 'rank')} to get rid of, instead of {number(before)}"
    ),
}

CONTRASTS: Clauses = {
    "other_passes": lambda: "passing gives up a chance to shed it without breaking up a set",
    "other_strands": lambda other: f"after {show(*other)}, the cards you go out on put you last",
    "other_feeds": lambda other, seat: f"might go out on {show(*other)}",
    "other_breaks": lambda other, rank: (
        f"parting with {show(*other)} breaks up your {_RANKS[rank]}"
    ),
    "other_beatable": lambda other: f"but {show(*other)} may be beaten",
    "weaker_first": lambda other: (
        f"shed the weaker rank while you can, since {show(*other)} is easier to play later"
    ),
    "sheds_more": lambda other: f"it gets rid of more cards than {show(*other)}",
    "harder_to_beat": lambda other: f"it is harder to beat than {show(*other)}",
    "other_gives_more": lambda other: f"giving {show(*other)} hands over more strength",
    "other_leaves_more": lambda other: f"giving {show(*other)} leaves you more ranks to get rid of",
}

CLAUSES: Clauses = {**reasons.CLAUSES, **CERTAINTIES, **PLAYS, **PASSES, **GIFTS, **CONTRASTS}
