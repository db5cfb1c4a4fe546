"""Written by `python -m tools.tuning.spades`."""

from engine.bots.spades.heuristics.weights import Weights

WEIGHTS = Weights(
    ace=0.82,
    king=0.59,
    queen=0.3,
    backed=0.09,
    ruffed=0.08,
    void=1.01,
    singleton=0.7,
    doubleton=0.31,
    ruffs_per_spade=0.55,
    spade_king=0.95,
    spade_queen=0.68,
    spade_middle=0.3,
    fourth_spade=0.69,
    later_spade=0.55,
    quiet_table=0.12,
    partner_nil=0.27,
    opponent_nil=0.09,
    free_bags=0.26,
    lowest_card=1.31,
    second_card=0.96,
    third_card=0.63,
    high_spade=0.87,
    many_spades=0.04,
    short_suit=0.03,
    tricks_forgone=0.2,
    strong_partner=0.1,
    extra_trump=0.09,
    three_seats=1.58,
    no_cover=0.51,
    cards_returned=0.0,
    forced_overbid=0.18,
    somebody_must=1.35,
)
STEADY_SLIPS = 0.265
CASUAL_SLIPS = 0.435
