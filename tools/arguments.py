"""Arguments and options that several commands share."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from engine.game import AnyGame
from engine.options import Option, OptionError
from engine.registry import GAMES
from tools.value_types import WholeNumber

MATCH = WholeNumber(0, 2**62)
GAME = click.Choice(list(GAMES), case_sensitive=False)
DEFAULT_PORT = 8421


def data_folder() -> Path:
    # Most commands can do without it, and it is slow to import.
    import platformdirs

    return platformdirs.user_data_path("cardtable", appauthor=False)


def default_database() -> Path:
    return data_folder() / "cardtable.db"


def _example_pair(option: Option) -> str:
    """A whole pair, since a shell ends the word that it completes: a switch thrown, or a number."""
    value = not option.default if option.limits is None else option.suggested or option.default
    return f"{option.key}={json.dumps(value)}"


def _complete_pair(ctx: click.Context, _: click.Parameter, incomplete: str) -> list[CompletionItem]:
    name = ctx.params.get("game_name")
    games = [GAMES[name]] if name else GAMES.values()
    helps = {_example_pair(option): option.help for game in games for option in game.options}
    return [CompletionItem(pair, help=helps[pair]) for pair in helps if pair.startswith(incomplete)]


record_file = click.argument("file", type=click.Path(allow_dash=True))
json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON and nothing else.")
option_pairs = click.option(
    "--option",
    "pairs",
    metavar="K=V",
    multiple=True,
    shell_complete=_complete_pair,
    help="Set a game option; V is JSON.",
)
database = click.option(
    "--db",
    type=click.Path(path_type=Path),
    metavar="FILE",
    default=default_database,
    help="The host's database. The default is in your data folder.",
)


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
