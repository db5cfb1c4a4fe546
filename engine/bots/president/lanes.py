"""A row of floats as one value in a kernel, kept in the processor's vector registers.

numba vectorises a loop over an array only after checks that cost more than a row this short. Lanes
add, subtract and multiply one by one and in a fixed order, so every machine rounds them alike.
"""

import operator
from collections.abc import Callable
from functools import partial
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import intrinsic, models, overload, register_model

WIDTH = 32
Lanes = Any
"""Lanes exist only in compiled code."""

_VECTOR = ir.VectorType(ir.FloatType(), WIDTH)


class _LanesType(types.Type):
    pass


_LANES = _LanesType("Lanes")
register_model(_LanesType)(partial(models.PrimitiveModel, be_type=_VECTOR))
_instruction: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


def _teach(symbol: Any, name: str) -> None:
    def typed(typing: Any, left: Any, right: Any) -> Any:
        return _LANES(_LANES, _LANES), lambda context, code, _, args: getattr(code, name)(*args)

    apply = _instruction(typed)
    overload(symbol)(lambda a, b: (lambda a, b: apply(a, b)) if a == b == _LANES else None)


_teach(operator.add, "fadd")
_teach(operator.sub, "fsub")
_teach(operator.mul, "fmul")


def _address(context: Any, code: Any, signature: Any, args: Any) -> Any:
    first = context.make_array(signature.args[0])(context, code, args[0]).data
    return code.gep(code.bitcast(first, _VECTOR.as_pointer()), [args[1]])


def _picked(code: Any, lanes: Any, indices: list[int]) -> Any:
    return code.shuffle_vector(lanes, lanes, ir.VectorType(ir.IntType(32), len(indices))(indices))


@_instruction
def row(typing: Any, table: Any, index: Any) -> Any:
    """From a contiguous table of `WIDTH` columns of float32."""

    def emit(context: Any, code: Any, signature: Any, args: Any) -> Any:
        return code.load(_address(context, code, signature, args), align=4)

    return _LANES(table, types.int64), emit


@_instruction
def put_row(typing: Any, table: Any, index: Any, lanes: Any) -> Any:
    def emit(context: Any, code: Any, signature: Any, args: Any) -> None:
        code.store(args[2], _address(context, code, signature, args), align=4)

    return types.void(table, types.int64, _LANES), emit


@_instruction
def in_every_lane(typing: Any, number: Any) -> Any:
    def emit(context: Any, code: Any, signature: Any, args: Any) -> Any:
        first = code.insert_element(_VECTOR(None), args[0], ir.IntType(32)(0))
        return _picked(code, first, [0] * WIDTH)

    return _LANES(types.float32), emit


@_instruction
def where_positive(typing: Any, tested: Any, values: Any) -> Any:
    """`values` in the lanes where `tested` is above 0, and 0 in the others."""

    def emit(context: Any, code: Any, signature: Any, args: Any) -> Any:
        return code.select(code.fcmp_ordered(">", args[0], _VECTOR(None)), args[1], _VECTOR(None))

    return _LANES(_LANES, _LANES), emit


@_instruction
def lane_sum(typing: Any, lanes: Any) -> Any:
    def emit(context: Any, code: Any, signature: Any, args: Any) -> Any:
        sums, half = args[0], WIDTH // 2
        while half:
            low, high = [*range(half)], [*range(half, 2 * half)]
            sums, half = code.fadd(_picked(code, sums, low), _picked(code, sums, high)), half // 2
        return code.extract_element(sums, ir.IntType(32)(0))

    return types.float32(_LANES), emit
