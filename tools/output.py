"""Where a command's results go."""

import json
from pathlib import Path

import click
import msgspec


def print_json(value: object) -> None:
    print(json.dumps(value, default=msgspec.to_builtins))


def refuse_to_overwrite(file: Path) -> None:
    """An empty file, a pipe or a device has nothing to lose, and may be written to."""
    if file.is_file() and file.stat().st_size:
        raise click.ClickException(f"{file} already exists; choose another name, or delete it.")
