"""The bots of Spades.

The rules of the game and the rules of thumb are written in the plain Python that numba can also
compile: whole numbers, tuples and a `Position`. Casual, Steady and Sharp run them as they stand,
with no NumPy. `kernel` compiles the rules, Sharp's bidding and a small network for Master's
playouts, and the tuner compiles Sharp's play as well.
"""
