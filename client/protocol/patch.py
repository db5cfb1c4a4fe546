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
    """A patch from `old` to `new`. Structs go by field, and a tuple that only grew by its tail."""
    if type(new) is not type(old) or not isinstance(new, Struct):
        return (new,)
    patch = {}
    for name, before, after in zip(new.__struct_fields__, astuple(old), astuple(new), strict=True):
        if before is after or before == after:
            continue
        if type(before) is type(after) is tuple:
            keep = len(before)
            patch[name] = (keep, after[keep:]) if after[:keep] == before else (after,)
        else:
            patch[name] = diff(before, after)
    return patch


def patched(old: Any, patch: Any) -> Any:
    """Apply a patch to plain data. `old` is left as it was, and shares what did not change."""
    if type(patch) is dict:
        new = dict(old)
        for name, part in patch.items():
            new[name] = patched(old[name], part)
        return new
    return patch[0] if len(patch) == 1 else old[: patch[0]] + patch[1]
