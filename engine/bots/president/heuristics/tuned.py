"""Written by `python -m tools.tuning.president`."""

from engine.bots.president.heuristics.weights import Style, Terms, Tuning, as_steady

_SHARP = Style(
    opening=Terms(
        shed=1.54,
        dump=1.23,
        bulk=0.92,
        split=0.57,
        spend=0.58,
        waste=0.88,
        hold=0.66,
        sprint=2.21,
        finish=0.1,
        cover=2.14,
        block=0.17,
        feed=0.93,
        flip=2.77,
    ),
    following=Terms(
        shed=0.1,
        dump=2.5,
        bulk=0.19,
        split=0.37,
        spend=1.71,
        waste=1.72,
        hold=1.85,
        sprint=2.37,
        finish=3.26,
        cover=0.1,
        block=1.15,
        feed=0.14,
        flip=2.03,
    ),
)

TUNED = Tuning(
    sharp=_SHARP,
    steady=as_steady(_SHARP),
    steady_slips=0.03,
    casual_whims=0.65,
    gift_shed=9.5,
)
