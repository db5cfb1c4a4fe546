"""President's bots.

The modules that `kernel` lists work on whole numbers alone, in the Python that numba compiles, and
do not import it. So Sharp runs them as they stand, and Master's kernel is the same code, compiled.
"""
