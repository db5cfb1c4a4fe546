"""Arguments and options that several commands share."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
import platformdirs

from engine.game import AnyGame
from engine.options import OptionError
from engine.registry import GAMES

GAME = click.Choice(list(GAMES), case_sensitive=False)
DATE = click.DateTime(["%Y-%m-%d"])

record_file = click.argument("file", type=click.Path(allow_dash=True))
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
option_pairs = click.option(
    "--option", "pairs", metavar="K=V", multiple=True, help="Set a game option; V is JSON."
)
database = click.option(
    "--db",
    type=click.Path(path_type=Path),
    metavar="FILE",
    default=lambda: data_folder() / "cardtable.db",
    help="The host's database. The default is in your data folder.",
)


def data_folder() -> Path:
    return platformdirs.user_data_path("cardtable", appauthor=False)


def read_option_pairs(game: AnyGame, pairs: Iterable[str]) -> dict[str, Any]:
    """The options that `--option` gave, checked against the game's."""
    given = {}
    for pair in pairs:
        key, _, value = pair.partition("=")
        try:
            given[key.strip()] = json.loads(value.lower())
        except (ValueError, RecursionError):
            advice = "write K=V with V as JSON, such as rounds=3 or blind_nil=true"
            raise click.UsageError(f"Cannot read the option {pair[:60]!r}: {advice}.") from None
    try:
        game.read_options(given)
    except OptionError as error:
        raise click.UsageError(str(error)) from None
    return given
