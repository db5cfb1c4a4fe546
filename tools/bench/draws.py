"""How long a card night's draws take for a full room: `python -m tools.bench.draws`."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from host.domain.night.draws import Draw, Layout, draw_mixer, draw_pairs

PEOPLE = [f"p{number}" for number in range(200)]
SITTINGS = 30


def _pairs(paired: int, earlier: Sequence[Draw], seed: bytes) -> Draw:
    pairs = zip(PEOPLE[:paired:2], PEOPLE[1:paired:2], strict=True)
    return draw_pairs(PEOPLE, pairs, earlier, {p: n for n, p in enumerate(PEOPLE, 1)}, seed)


FORMATS: dict[str, Callable[[Sequence[Draw], bytes], Draw]] = {
    "mixer with partners": partial(draw_mixer, PEOPLE, Layout(4, 4, partners=True)),
    "mixer at tables of 3": partial(draw_mixer, PEOPLE, Layout(3, 3)),
    "mixer at tables of 10": partial(draw_mixer, PEOPLE, Layout(10, 4)),
    "pairs": partial(_pairs, 200),
    "pairs, half with no partner": partial(_pairs, 100),
}


def slowest_ms(draw: Callable[[Sequence[Draw], bytes], Draw], sittings: int) -> int:
    """In CPU time. The first draw, which loads the libraries, is not counted."""
    earlier, slowest = [draw([], b"")], 0.0
    for sitting in range(sittings):
        began = time.thread_time()
        earlier.append(draw(earlier, bytes([sitting])))
        slowest = max(slowest, time.thread_time() - began)
    return round(slowest * 1000)


if __name__ == "__main__":
    print(f"The slowest of {SITTINGS} draws for {len(PEOPLE)} people, in CPU time:")
    for name, draw in FORMATS.items():
        print(f"{name}: {slowest_ms(draw, SITTINGS)} ms")
