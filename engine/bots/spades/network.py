"""The sums of a small neural network, in whole numbers so that every machine gets the same.

A *feature* is a fact about a position, as a number below `VALUES`. The network has a row of
`UNITS` weights for each value of each feature. Adding up the rows that apply gives one sum for
each unit, and the sums above zero, some added and some taken away, give a rating.

The two functions here are the definition. numba would do their sums one at a time, so each has a
twin in LLVM's vector instructions, which is what the kernel runs.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

Array = Any
"""A NumPy array, whose elements numba reads as plain numbers or as `Position`s."""

VALUES = 128
UNITS = 64
STRONG, HABITUAL = 0, 1
"""A card has two ratings: how good it is, and how like Sharp it would be to play it."""
SIGNS = np.array([[1] * 24 + [-1] * 24 + [0] * 16, [0] * 48 + [1] * 8 + [-1] * 8], np.int32)
"""By rating and unit."""
ODDS_STEP = 256
"""A card that is rated this much higher than another is e times as likely to be played."""


def add_rows(sums: Array, network: Array, first: int, features: tuple[int, ...]) -> Array:
    """`first` is the number of the first of these features. `sums` is 0 to begin with."""
    return sums + network[first + np.arange(len(features)), features].sum(axis=0)


def ratings(sums: Array) -> tuple[int, int]:
    strong, habitual = SIGNS @ np.maximum(sums, 0)
    return strong, habitual


_ROW = ir.VectorType(ir.IntType(16), UNITS)
_WIDE_ROW = ir.VectorType(ir.IntType(32), UNITS)
_SUMS = type("Sums", (types.Type,), {})("sums")
"""To numba, the type of a value that LLVM holds as one `_ROW`."""
_plain_value: Any = models.PrimitiveModel
_tuple_of: Any = types.UniTuple
register_model(type(_SUMS))(lambda manager, sums: _plain_value(manager, sums, _ROW))


def _typed_add_rows(typing_context: Any, sums: Any, network: Any, first: Any, features: Any) -> Any:
    def emit(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        total = arguments[0] if sums == _SUMS else _ROW(None)
        weights = context.make_array(network)(context, code, arguments[1]).data
        rows, start = code.bitcast(weights, _ROW.as_pointer()), arguments[2]
        for place in range(len(features)):
            offset = code.mul(code.add(start, start.type(place)), start.type(VALUES))
            index = code.add(offset, code.extract_value(arguments[3], place))
            total = code.add(total, code.load(code.gep(rows, [index]), align=2))
        return total

    return _SUMS(sums, network, types.int64, _tuple_of(types.int64, len(features))), emit


def _typed_ratings(typing_context: Any, sums: Any) -> Any:
    def emit(context: Any, code: Any, signature: Any, arguments: Any) -> Any:
        above_zero = code.icmp_signed(">", arguments[0], _ROW(None))
        active = code.sext(code.select(above_zero, arguments[0], _ROW(None)), _WIDE_ROW)
        add_up = code.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{UNITS}i32", fnty=ir.FunctionType(ir.IntType(32), [_WIDE_ROW])
        )
        signed = (code.mul(active, _WIDE_ROW(signs)) for signs in SIGNS.tolist())
        both = [code.sext(code.call(add_up, [row]), ir.IntType(64)) for row in signed]
        return context.make_tuple(code, signature.return_type, both)

    return _tuple_of(types.int64, 2)(sums), emit


_add_rows: Any = intrinsic(_typed_add_rows)
_ratings: Any = intrinsic(_typed_ratings)
overload(add_rows, strict=False, inline="always")(
    lambda sums, network, first, features: (
        lambda sums, network, first, features: _add_rows(sums, network, first, features)
    )
)
overload(ratings, strict=False, inline="always")(lambda sums: lambda sums: _ratings(sums))
