"""The fixed rating of each level, against which people are rated.

docs/standings.md works them out from the arena's results. To change one changes every rating.
"""

ANCHORS: dict[str, dict[str, int]] = {
    "president": {"casual": 600, "steady": 1000, "sharp": 1270, "master": 1560},
    "spades": {"casual": 870, "steady": 1000, "sharp": 1040, "master": 1250},
}
