"""President's bots.

The round and the `heuristics` work on whole numbers alone, in the Python that numba compiles, and
do not import it. So Sharp runs them as they stand, and `search` runs the same code, compiled.
"""
