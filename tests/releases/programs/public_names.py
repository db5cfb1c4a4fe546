"""Prints every public function, class and method of `engine` and `client`, with its parameters."""

import inspect
import json
import pkgutil
from importlib import import_module

# The insides of these may be rearranged in any release.
FREE = ("client.terminal", "client.web", "engine.bots.president", "engine.bots.spades")


def parameters(thing):
    """Each as its name, its kind, and whether it must be given. None for a property."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[p.name, p.kind.name, p.default is p.empty and "VAR" not in p.kind.name] for p in found]


def modules(name):
    yield (module := import_module(name))
    for child in pkgutil.iter_modules(getattr(module, "__path__", []), f"{name}."):
        if child.name not in FREE:
            yield from modules(child.name)


def public_names(module):
    for name, thing in vars(module).items():
        is_ours = callable(thing) and getattr(thing, "__module__", None) == module.__name__
        if is_ours and not name.startswith("_"):
            yield f"{module.__name__}:{name}"
            for member, value in vars(thing).items() if inspect.isclass(thing) else ():
                is_code = inspect.isroutine(value) or isinstance(value, property)
                if is_code and not member.startswith("_"):
                    yield f"{module.__name__}:{name}.{member}"


if __name__ == "__main__":
    names = [name for m in (*modules("engine"), *modules("client")) for name in public_names(m)]
    print(json.dumps({name: parameters(pkgutil.resolve_name(name)) for name in names}))
