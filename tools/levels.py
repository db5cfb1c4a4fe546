"""A level as the command line names it: one of ours, a yardstick, or `exec:COMMAND`."""

import click
from click.shell_completion import CompletionItem

from engine.bots import roster
from engine.registry import GAMES

_OUTSIDE = "exec:"
LEVEL_HELP = f"{', '.join(roster.LEVELS)} or {_OUTSIDE}COMMAND"


def outside_command(level: str) -> str | None:
    """The command in `exec:COMMAND`, or None for one of our own levels."""
    return level.removeprefix(_OUTSIDE) if level.startswith(_OUTSIDE) else None


def cannot_play(level: str, game: str) -> str | None:
    """Why a level that `LEVEL` accepted cannot play this game, if it cannot."""
    if outside_command(level) or level in roster.names(game):
        return None
    choices = ", ".join(roster.names(game))
    return f"The level '{level}' does not play {GAMES[game].title}; choose from {choices}."


def check_installed(level: str) -> None:
    if why := roster.why_missing(level):
        raise click.ClickException(why)


def _of_any_game() -> list[str]:
    return list(dict.fromkeys(name for game in GAMES for name in roster.names(game)))


class _Level(click.ParamType):  # type: ignore[type-arg]  # Older clicks take no type arguments.
    name = "level"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        if (command := outside_command(value)) is not None:
            if not command.strip():
                self.fail(f"write the command after '{_OUTSIDE}'.")
            return value
        level = value.lower()
        # Only a yardstick is worth importing every game's bots for.
        if level not in roster.LEVELS and level not in (known := _of_any_game()):
            self.fail(f"there is no {value[:40]!r}; use {', '.join(known)} or {_OUTSIDE}COMMAND.")
        check_installed(level)
        return level

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        game = ctx.params.get("game_name")
        names = roster.names(game) if game else _of_any_game()
        return [CompletionItem(name) for name in names if name.startswith(incomplete.lower())]


LEVEL = _Level()
