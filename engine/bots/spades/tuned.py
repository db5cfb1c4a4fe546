"""Written by `python -m tools.tuning.spades`."""

from engine.bots.spades.weights import Weights

WEIGHTS = Weights(
    ace=0.89,
    king=0.65,
    queen=0.29,
    backed=0.12,
    ruffed=0.08,
    void=1.22,
    singleton=0.63,
    doubleton=0.26,
    ruffs_per_spade=0.52,
    spade_king=0.9,
    spade_queen=0.71,
    spade_middle=0.39,
    fourth_spade=0.65,
    later_spade=0.61,
    quiet_table=0.12,
    partner_nil=0.35,
    opponent_nil=0.05,
    per_bag=0.0,
    free_bags=-0.3,
    lowest_card=0.92,
    second_card=0.75,
    third_card=0.28,
    high_spade=0.56,
    many_spades=0.08,
    short_suit=0.09,
    tricks_forgone=0.13,
    strong_partner=0.12,
    strong_opponents=0.03,
)
STEADY_SLIPS = 0.075
CASUAL_SLIPS = 0.3
