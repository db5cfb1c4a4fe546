import ast
import inspect
from importlib import import_module

import pytest

from engine.bots import compiling
from engine.bots.president.search import kernel as president
from engine.bots.spades.search import kernel as spades

KERNELS = pytest.mark.parametrize("kernel", [president, spades], ids=["president", "spades"])


def own_imports(module):
    nodes = ast.walk(ast.parse(inspect.getsource(module)))
    names = (node.module for node in nodes if isinstance(node, ast.ImportFrom))
    return {import_module(name) for name in names if name.startswith("engine")}


@KERNELS
def test_a_kernel_lists_every_module_that_its_code_draws_on(kernel):
    bots = [module for module in kernel.MODULES if module.__name__.startswith("engine.bots")]
    assert set().union(*map(own_imports, bots)) <= {*kernel.MODULES, compiling.vectors}


@KERNELS
def test_an_edit_to_any_source_of_a_kernel_gives_it_a_new_name_in_the_cache(kernel, monkeypatch):
    sources = {m: inspect.getsource(m) for m in (compiling, compiling.vectors, *kernel.MODULES)}
    monkeypatch.setattr(compiling, "_make_callable", lambda *_: None)

    def name_after_editing(edited):
        with monkeypatch.context() as patch:
            patch.setattr(inspect, "getsource", lambda m: sources[m] + "#" * (m is edited))
            return compiling.compiled(own_imports, *kernel.MODULES).py_func.__qualname__

    assert len({name_after_editing(module) for module in (None, *sources)}) == len(sources) + 1
