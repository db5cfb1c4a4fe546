"""Colours, each chosen to stay distinct when a terminal rounds it to one of 256."""

from textual.theme import Theme

INK = "#eeeeea"
MUTED = "#a8b8b0"
GOLD = "#ffd75f"
GOOD = "#87e8a8"
BAD = "#ff9890"
NIGHT = "#121614"
PANEL = "#262c29"
FELT = "#0f4d2d"
PLAQUE = "#0a2a1a"

PAPER = "#fbf9f2"
PAPER_DULL = "#8a968f"
PAPER_CHOSEN = "#ffe9a0"
RED_SUIT = "#b80f1e"
BLACK_SUIT = "#121212"

LIT = f"bold {NIGHT} on {GOLD}"
ALARM = "bold #ffffff on #a01818"
LINES = (GOLD, "#6fd0ff", BAD, GOOD, "#d7a8ff", "#ffaf5f", INK, "#5fd7af", "#ff9fd0", "#a8a8ff")
"""One for each side in a chart."""

THEME = Theme(
    name="cardtable",
    primary=GOLD,
    foreground=INK,
    background=NIGHT,
    surface=PANEL,
    panel=PANEL,
    variables={"felt": FELT, "muted": MUTED},
)
