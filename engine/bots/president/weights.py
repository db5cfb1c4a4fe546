"""The weights of Steady and Sharp."""

from engine.bots.president.style import Style, Terms

SHARP = Style(
    Terms(1, 2, 0.1, 1, 1, 1, 0.2, 1, 1, 0.3, 1, 1, 1),
    Terms(1, 2, 0.1, 0.5, 0.5, 1, 1, 2, 1, 0.3, 1, 0.5, 1),
    4.0,
)
STEADY = SHARP
STEADY_SLIPS = 0.1
