"""The difference between two values, in a form that knows nothing of any game.

A patch is one of three things:

- `[value]`: this is the new value;
- `[keep, tail]`: keep that many items of the list, and add these;
- a map: patch each of these fields, and leave the rest.
"""

from typing import Any

from msgspec import Struct
from msgspec.structs import astuple


def diff(old: Any, new: Any) -> Any:
    """A patch from `old` to `new`. Structs are patched by field, and tuples by their tails."""
    kind = type(new)
    if kind is not type(old):
        return (new,)
    if kind is tuple:
        keep = len(old)
        if new[:keep] != old:
            keep = 0
            for before, after in zip(old, new, strict=False):
                if before != after:
                    break
                keep += 1
        return (keep, new[keep:])
    if isinstance(new, Struct):
        fields = zip(new.__struct_fields__, astuple(old), astuple(new), strict=False)
        return {name: diff(a, b) for name, a, b in fields if a is not b and a != b}
    return (new,)


def patched(old: Any, patch: Any) -> Any:
    """Apply a patch to plain data. `old` is left as it was, and shares what did not change."""
    if type(patch) is dict:
        new = dict(old)
        for name, part in patch.items():
            new[name] = patched(old[name], part)
        return new
    return patch[0] if len(patch) == 1 else old[: patch[0]] + patch[1]
