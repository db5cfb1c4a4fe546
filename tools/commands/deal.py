from datetime import UTC, datetime

import click

from engine.deal import daily_seed, deal
from engine.options import DAILY
from engine.registry import GAMES
from tools.arguments import GAME
from tools.output import print_json
from tools.value_types import Day


@click.command("deal", epilog="Example: cardtable deal --game spades --date 2026-01-01")
@click.option("--game", "name", type=GAME, required=True, help="Whose Daily.")
@click.option("--date", "when", type=Day(), required=True, help="In UTC.")
@click.option("--spoil", is_flag=True, help="Show today's cards, or a later day's.")
def command(name: str, when: datetime, spoil: bool) -> None:
    """Print the hands of a Daily."""
    day = when.date()
    if day >= datetime.now(UTC).date() and not spoil:
        raise click.ClickException(f"The Daily of {day} is not over; add --spoil to see its cards.")
    game = GAMES[name]
    options = game.read_options(game.mode(DAILY).options)
    seats = game.start(options).seats
    deals = (deal(daily_seed(name, day, n), n, seats) for n in range(1, options.rounds + 1))
    print_json({"rounds": [{"hands": [" ".join(hand) for hand in hands]} for hands in deals]})
