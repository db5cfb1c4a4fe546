"""The bots of Spades.

The rules of thumb are written once, in the plain Python that numba can also compile: whole
numbers, tuples and a `Position`. Casual, Steady and Sharp run them as they stand, with no NumPy.
`kernel` compiles the very same functions for Master's playouts.
"""
