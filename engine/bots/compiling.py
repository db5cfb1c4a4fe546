"""Turning plain Python functions into a search kernel.

The functions are not decorated, so a heuristic bot runs them without importing numba, and the
kernel that plays for it in a search is the very same code. No sum or product in them may
pass 63 bits: Python would go on counting, and numba leaves the result undefined.
"""

import inspect
import sys
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from types import FunctionType, ModuleType
from typing import Any, TypeVar, cast

from numba import njit, types
from numba.core.cgutils import false_bit
from numba.extending import intrinsic, overload_method, register_jitable

from engine.bots import vectors

EntryT = TypeVar("EntryT", bound=Callable[..., Any])

# Nothing is called from C, and each wrapper for that is one more copy of a function to compile.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
_NOT_INLINED: set[Callable[..., Any]] = set()


def _teach_integers(method: str, emit: Callable[[Any, Any], Any]) -> None:
    """Give numba's integers a method of Python's that it lacks, as a single instruction."""

    def typed(typing_context: Any, number: Any) -> Any:
        return types.int64(types.int64), lambda context, code, signature, args: emit(code, args[0])

    instruction: Any = intrinsic(typed)
    overload_method(types.Integer, method)(lambda number: lambda number: instruction(number))


_teach_integers("bit_count", lambda code, n: code.ctpop(n))
_teach_integers("bit_length", lambda code, n: code.sub(n.type(64), code.ctlz(n, false_bit)))


@cache
def _make_callable(module: ModuleType, allocates: bool, inlined: bool) -> None:
    for function in vars(module).values():
        if inspect.isfunction(function) and function.__module__ == module.__name__:
            copied = inlined and function not in _NOT_INLINED
            register_jitable(**_OPTIONS, _nrt=allocates, forceinline=copied)(function)


def never_inline(*functions: Callable[..., Any]) -> None:
    """For large functions, whose copies are slow to compile. Call it before `compiled`."""
    _NOT_INLINED.update(functions)


def compiled(
    entry: EntryT, *modules: ModuleType, allocates: bool = False, inlined: bool = False
) -> EntryT:
    """`entry`, compiled at its first call or loaded from the cache.

    `modules` hold every function and constant that it uses, but for `vectors`. Unless it
    `allocates` arrays, it is built without reference counts, and so compiles and runs faster.
    `inlined` copies every function into its callers, which pays where they are small and take
    wide tuples.
    """
    for module in modules:
        _make_callable(module, allocates, inlined)
    # numba notices an edit only in the entry's own file, so the name carries all the others.
    sources = "".join(map(inspect.getsource, (sys.modules[__name__], vectors, *modules)))
    named = FunctionType(entry.__code__, entry.__globals__)
    named.__qualname__ = f"{entry.__name__}_{sha256(sources.encode()).hexdigest()[:12]}"
    options: dict[str, Any] = {**_OPTIONS, "nogil": True, "_nrt": allocates}
    try:
        return cast(EntryT, njit(cache=True, **options)(named))
    except RuntimeError:  # No folder for the cache can be written to.
        return cast(EntryT, njit(**options)(named))
