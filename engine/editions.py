"""Which options each release knows.

A release that adds to the rules has the next edition. A client says its own, and the host shows it
no table or match that needs a later one.

    1   the first release
    2   the variants, President for more than seven, and card nights
"""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.options import Option, Value, without_defaults

EDITION = 2
NIGHTS = 2
"""The first whose clients are shown a night, and can check deals that tables share."""


def options_in_edition(options: tuple[Option, ...], edition: int) -> tuple[Option, ...]:
    if edition >= 2:
        return options
    return tuple(replace(o, limits=o.first_limits or o.limits) for o in options if not o.variant)


def edition_needed(options: tuple[Option, ...], given: Mapping[str, Value]) -> int:
    chosen = without_defaults(options, given)
    is_new = (_is_new(option, chosen[option.key]) for option in options if option.key in chosen)
    return 2 if any(is_new) else 1


def _is_new(option: Option, value: Value) -> bool:
    if option.first_limits and isinstance(value, int):
        low, high = option.first_limits
        return not low <= value <= high
    return option.variant
