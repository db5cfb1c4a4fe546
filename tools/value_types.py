"""Numbers and dates on the command line, refused in a user's words and not in Python's."""

import math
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
