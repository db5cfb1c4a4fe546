"""What each number behind a bid means. The defaults are where tuning starts; see `tuned`."""

from typing import NamedTuple


class Weights(NamedTuple):
    # Tricks from a side suit.
    ace: float = 0.95
    king: float = 0.6
    queen: float = 0.2
    backed: float = 0.15
    """More for a king or queen with a higher honour beside it."""
    ruffed: float = 0.12
    """Less for an honour, for each card by which its suit is too long to go round."""
    void: float = 1.1
    singleton: float = 0.7
    doubleton: float = 0.25
    ruffs_per_spade: float = 0.5

    # Tricks from spades. The ace is always one.
    spade_king: float = 0.9
    spade_queen: float = 0.65
    spade_middle: float = 0.2
    """For a jack, a ten, or an honour with too few spades to guard it."""
    fourth_spade: float = 0.55
    later_spade: float = 0.9

    # Tricks added for the state of the table.
    quiet_table: float = 0.1
    """For each trick by which the bids so far fall short of the usual."""
    partner_nil: float = 0.3
    opponent_nil: float = 0.1
    free_bags: float = 0.4
    """Taken off, where bags cannot bring a penalty."""

    # The risk of a nil, which is bid below 1.
    lowest_card: float = 1.0
    second_card: float = 0.7
    third_card: float = 0.4
    high_spade: float = 1.0
    many_spades: float = 0.2
    short_suit: float = 0.1
    tricks_forgone: float = 0.1
    strong_partner: float = 0.1

    # What only a variant reads.
    extra_trump: float = 0.03
    """The share of a side suit's tricks that goes for each trump beyond thirteen."""
    three_seats: float = 1.5
    """What a side suit's tricks are multiplied by."""
    no_cover: float = 0.3
    """More risk for a nil without a partner."""
    cards_returned: float = 0.1
    """More for each card that comes back in a swap."""
    forced_overbid: float = 0.3
    """Less for each trick by which the only other bid passes the hand's worth."""
    somebody_must: float = 1.2
    """Less in Suicide, where the partner must otherwise bid nil."""
