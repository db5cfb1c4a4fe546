"""The bots of Spades.

The round and the `heuristics` are written in the plain Python that numba can also compile: whole
numbers, tuples and a `Position`. Casual, Steady and Sharp run them as they stand. `search` compiles
the rules, Sharp's bidding and a small network for its playouts, and the tuner Sharp's play as well.
"""
