"""President's bots.

The modules that work on whole numbers alone (`bunches`, `spot`, `simple`, `judgement`, `table`,
`playouts` and `worlds`) are written in the Python that numba compiles, and do not import it. So
Sharp runs them as they stand, and Master's kernel is those very functions, compiled.
"""
