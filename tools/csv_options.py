"""The options by which a command writes a file for a spreadsheet."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import click

from tools.output import refuse_to_overwrite

Command = TypeVar("Command", bound=Callable[..., None])


def _separator(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    if typed in ("tab", r"\t"):
        return "\t"
    if typed is not None and (len(typed) != 1 or typed.isalnum() or typed in "\"'.-_ \r\n"):
        raise click.BadParameter(f"{typed!r} cannot separate cells; use ',', ';' or 'tab'.")
    return typed


def csv_options(command: Command) -> Command:
    command = click.option(
        "--separator",
        metavar="C",
        callback=_separator,
        help="With --csv: ',' (the default), 'tab', or ';', which brings a decimal comma.",
    )(command)
    command = click.option(
        "--output",
        type=click.Path(dir_okay=False, allow_dash=True),
        metavar="FILE",
        help="With --csv: write to this new file.",
    )(command)
    return click.option("--csv", is_flag=True, help="Print CSV, for a spreadsheet.")(command)


def check_csv_options(as_json: bool, csv: bool, output: str | None, separator: str | None) -> None:
    if as_json and csv:
        raise click.UsageError("Choose one of --json and --csv.")
    if (output or separator) and not csv:
        raise click.UsageError(f"{'--output' if output else '--separator'} needs --csv.")


def write_csv(data: bytes, output: str | None) -> None:
    if output and output != "-":
        refuse_to_overwrite(Path(output))
        Path(output).write_bytes(data)
    else:
        click.echo(data, nl=False)
