"""Crashes in the commands that hold keys and live hands."""

import asyncio
import sys
from typing import Any

import click

from client.terminal.crash import crash_report

_WINDOWS_RESETS = (64, 1236, 10053, 10054)


def keep_secrets_out_of_crashes() -> None:
    sys.excepthook = lambda kind, error, traceback: click.echo(crash_report(error), err=True)


def report_loop_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """An exception handler for a loop, whose own prints a failed callback's arguments."""
    error = context.get("exception")
    # On Windows asyncio reports a guest's reset as a fault of its own.
    if getattr(error, "winerror", None) in _WINDOWS_RESETS:
        return
    click.echo(crash_report(error) if error else context["message"], err=True)
