"""Crashes in the commands that hold keys and live hands."""

import asyncio
import sys
from typing import Any

import click

from client.terminal.crash import crash_report


def keep_secrets_out_of_crashes() -> None:
    sys.excepthook = lambda kind, error, traceback: click.echo(crash_report(error), err=True)


def report_loop_fault(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """An exception handler for a loop, whose own prints a failed callback's arguments."""
    error = context.get("exception")
    click.echo(crash_report(error) if error else context["message"], err=True)
