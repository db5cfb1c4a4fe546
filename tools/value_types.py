"""Numbers and dates on the command line, refused in a user's words and not in Python's."""

import math
from datetime import datetime, timedelta
from typing import Any

import click


class WholeNumber(click.IntRange):
    name = "whole number"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "N"


class Seconds(click.FloatRange):
    name = "number of seconds"

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "S"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        seconds = super().convert(value, param, ctx)
        # No comparison with "nan" is true, so it passes for being in any range.
        if math.isnan(seconds):
            self.fail(f"{value!r} is not a valid {self.name}.")
        return seconds


class Day(click.DateTime):
    def __init__(self) -> None:
        super().__init__(["%Y-%m-%d"])

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return "YYYY-MM-DD"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return super().convert(value, param, ctx)
        except click.BadParameter:
            self.fail(f"{value!r} is not a date; write year, month and day, as in 2026-01-31.")


def day_bounds(day: datetime) -> tuple[int, int]:
    """When a local day begins and ends, in milliseconds since 1970."""
    # Not every system can convert a local time outside these years, and no match is in one.
    day = max(datetime(1971, 1, 1), min(day, datetime(2999, 1, 1)))
    return int(day.timestamp() * 1000), int((day + timedelta(1)).timestamp() * 1000)
