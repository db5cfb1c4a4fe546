"""A row of a network's weights as one value in a kernel, kept in the processor's vector registers.

numba vectorises a loop over an array only after checks that cost more than a row this short. So
each function here is defined in NumPy, and has a twin in LLVM's vector instructions, which is what
a kernel runs. The twins work in a fixed order, so every machine rounds alike.

A table is a contiguous array whose rows take `ROW_BYTES`: 32 of float32, or 64 of int16. The twins
do not check their indexes.
"""

import operator
from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, models, register_model, type_callable

Array = np.ndarray[Any, Any]
Vector = Any
"""One row. Vectors add, subtract and multiply element by element."""

ROW_BYTES = 128


def sum_rows(table: Array, rows: tuple[int, ...], first: int = 0, step: int = 0) -> Vector:
    """The first of `rows` counts from the row `first`, and each next one from `step` further on."""
    flat = table.reshape(-1, table.shape[-1])
    return flat[first + step * np.arange(len(rows)) + rows].sum(axis=0, dtype=table.dtype)


def put_row(table: Array, index: int, vector: Vector) -> None:
    table[index] = vector


def repeated(number: float) -> Vector:
    return np.full(ROW_BYTES // 4, number, np.float32)


def where_positive(tested: Vector, values: Vector) -> Vector:
    return np.where(tested > 0, values, 0)


def dot(left: Vector, right: Vector) -> Any:
    """Whole numbers are widened to 32 bits first."""
    return left.astype(np.int32 if left.dtype == np.int16 else np.float32) @ right


class _VectorType(types.Type):
    def __init__(self, dtype: Any) -> None:
        self.element = dtype
        super().__init__(f"Vector({dtype})")


_INT32 = ir.IntType(32)
_IN_LLVM = {
    types.float32: ir.VectorType(ir.FloatType(), ROW_BYTES // 4),
    types.int16: ir.VectorType(ir.IntType(16), ROW_BYTES // 2),
}
_FLOATS = _IN_LLVM[types.float32]
_plain_value: Any = models.PrimitiveModel
_any_number_of: Any = types.VarArg
_lowering: Callable[..., Callable[[Any], Any]] = lower_builtin
register_model(_VectorType)(lambda manager, of: _plain_value(manager, of, _IN_LLVM[of.element]))


def _twin(function: Any, result: Any, *accepts: Any) -> Callable[[Any], Any]:
    """`result` has the function's parameters, and gives the type of its answer from their types."""
    type_callable(function)(lambda context: result)
    return _lowering(function, *accepts or [_any_number_of(types.Any)])


def _rows_of(context: Any, code: Any, table: Any, value: Any) -> Any:
    data = context.make_array(table)(context, code, value).data
    return code.bitcast(data, _IN_LLVM[table.dtype].as_pointer())


def _picked(code: Any, vector: Any, indexes: Any) -> Any:
    return code.shuffle_vector(vector, vector, ir.VectorType(_INT32, len(indexes))([*indexes]))


@_twin(sum_rows, lambda table, rows, first=0, step=0: _VectorType(table.dtype))
def _sum_rows(context: Any, code: Any, signature: Any, args: Any) -> Any:
    table, (first, step) = signature.args[0], args[2:] or [ir.IntType(64)(0)] * 2
    start, total = _rows_of(context, code, table, args[0]), None
    add = code.fadd if table.dtype == types.float32 else code.add
    for place in range(len(signature.args[1])):
        index = code.add(first, code.extract_value(args[1], place))
        row = code.load(code.gep(start, [index]), align=table.dtype.bitwidth // 8)
        total, first = add(total, row) if place else row, code.add(first, step)
    return total


@_twin(put_row, lambda table, index, vector: types.none)
def _put_row(context: Any, code: Any, signature: Any, args: Any) -> Any:
    start = _rows_of(context, code, signature.args[0], args[0])
    code.store(args[2], code.gep(start, [args[1]]), align=signature.args[0].dtype.bitwidth // 8)
    return context.get_dummy_value()


@_twin(repeated, lambda number: _VectorType(types.float32))
def _repeated(context: Any, code: Any, signature: Any, args: Any) -> Any:
    number = context.cast(code, args[0], signature.args[0], types.float32)
    return _picked(code, code.insert_element(_FLOATS(None), number, _INT32(0)), [0] * _FLOATS.count)


@_twin(where_positive, lambda tested, values: values)
def _where_positive(context: Any, code: Any, signature: Any, args: Any) -> Any:
    zero = args[0].type(None)
    compare = code.fcmp_ordered if zero.type == _FLOATS else code.icmp_signed
    return code.select(compare(">", args[0], zero), args[1], zero)


@_twin(dot, lambda left, right: types.int32 if left.element == types.int16 else types.float32)
def _dot(context: Any, code: Any, signature: Any, args: Any) -> Any:
    if args[0].type == _FLOATS:
        sums, add = code.fmul(*args), code.fadd
    else:
        wide = ir.VectorType(_INT32, args[0].type.count)
        sums, add = code.mul(*(code.sext(vector, wide) for vector in args)), code.add
    while half := sums.type.count // 2:
        sums = add(_picked(code, sums, range(half)), _picked(code, sums, range(half, 2 * half)))
    return code.extract_element(sums, _INT32(0))


def _teach(symbol: Callable[..., Any], name: str) -> None:
    def emit(context: Any, code: Any, signature: Any, args: Any) -> Any:
        return getattr(code, f"f{name}" if args[0].type == _FLOATS else name)(*args)

    def result(left: Any, right: Any) -> Any:
        return left if isinstance(left, _VectorType) and left == right else None

    _twin(symbol, result, _VectorType, _VectorType)(emit)


for _name in ("add", "sub", "mul"):
    _teach(getattr(operator, _name), _name)
