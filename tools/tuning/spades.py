"""Makes Spades' weights again: `python -m tools.tuning.spades`.

It plays in the compiled kernel, on deals from NumPy's generator, which the arena never uses.
"""

from collections.abc import Iterable
from pathlib import Path

import click
import numpy as np

from engine.bots.spades import tuned
from engine.bots.spades.habits import CASUAL, SHARP, Habits
from engine.bots.spades.inference import Array
from engine.bots.spades.weights import Weights
from tools.tuning.evolution import evolve
from tools.tuning.spades_rounds import Pair, dealt, margin

SHARP_OVER_STEADY = 9
STEADY_OVER_CASUAL = 22
"""Points a round. The arena finds less, since the bags left at a match's end cost nothing."""
CAUTION = 100
"""Points charged again for a failed nil. Self-play alone likes nils that good players break."""


def weights_of(values: Iterable[float]) -> Weights:
    return Weights(*(round(float(value), 2) for value in values))


def tune(deals: int, generations: int) -> Weights:
    """Each generation plays against the weights that the last one settled on."""
    best = Weights()

    def score(values: Array, generation: int) -> float:
        return margin((weights_of(values), SHARP), (best, SHARP), dealt(deals, generation), CAUTION)

    steps = np.clip(np.abs(best) / 4, 0.02, 0.1).tolist()
    # No weight may turn negative, or the reasons given for a bid would stop being true.
    for number, (values, _) in enumerate(evolve(score, best, steps, generations, lowest=0), 1):
        best = weights_of(values)
        click.echo(f"Generation {number} of {generations}", err=True)
    return best


def slips_for(gap: float, habits: Habits, rival: Pair, positions: Array) -> float:
    """The rate of slips at which these habits fall `gap` points a round behind a rival."""
    low, high = 0.0, 1.0
    luck = margin(rival, rival, positions)
    for _ in range(9):
        rate = (low + high) / 2
        behind = margin(rival, (rival[0], habits._replace(slips=rate)), positions) - luck
        low, high = (rate, high) if behind < gap else (low, rate)
    return round((low + high) / 2, 3)


def source(weights: Weights, steady: float, casual: float) -> str:
    lines = (
        '"""Written by `python -m tools.tuning.spades`."""\n',
        "from engine.bots.spades.weights import Weights\n",
        "WEIGHTS = Weights(",
        *(f"    {name}={weight}," for name, weight in weights._asdict().items()),
        ")",
        f"STEADY_SLIPS = {steady}",
        f"CASUAL_SLIPS = {casual}\n",
    )
    return "\n".join(lines)


@click.command()
@click.option("--deals", type=click.IntRange(min=1), default=20_000, help="For each trial.")
@click.option("--generations", type=click.IntRange(min=1), default=50)
@click.option("--out", type=click.Path(path_type=Path), default=tuned.__file__)
def main(deals: int, generations: int, out: Path) -> None:
    """Tune the bidding by self-play, and then how often Steady and Casual slip."""
    weights, positions = tune(deals, generations), dealt(10 * deals, generations)
    steady = slips_for(SHARP_OVER_STEADY, SHARP, (weights, SHARP), positions)
    casual = slips_for(STEADY_OVER_CASUAL, CASUAL, (weights, Habits(steady)), positions)
    out.write_text(source(weights, steady, casual), "utf-8")


if __name__ == "__main__":
    main()
