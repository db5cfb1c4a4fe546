import numpy as np
import pytest
from numba import njit

from engine.bots.vectors import ROW_BYTES, dot, put_row, repeated, sum_rows, where_positive


def one_layer(table):
    hidden = sum_rows(table, (0, 1, 1), 1, 2) + sum_rows(table, (2,)) - sum_rows(table, (3, 0))
    put_row(table, 7, where_positive(hidden, hidden * sum_rows(table, (5,))))
    return dot(sum_rows(table, (7,)), sum_rows(table, (4,)))


def scale_first_row(table):
    put_row(table, 0, sum_rows(table, (0,)) * repeated(2.5))


@pytest.mark.parametrize(
    ("work", "dtype"),
    [(one_layer, np.int16), (one_layer, np.float32), (scale_first_row, np.float32)],
)
def test_the_compiled_twins_do_what_numpy_does(work, dtype):
    shape = (8, ROW_BYTES // np.dtype(dtype).itemsize)
    table = np.random.default_rng(0).integers(-40, 40, shape).astype(dtype)
    copy = table.copy()
    assert njit(work)(copy) == work(table)
    assert (copy == table).all()


def test_a_dot_product_of_whole_numbers_may_pass_16_bits():
    table = np.full((1, ROW_BYTES // 2), 1000, np.int16)

    def square(table):
        return dot(sum_rows(table, (0,)), sum_rows(table, (0,)))

    assert njit(square)(table) == square(table) == 64 * 1000**2
