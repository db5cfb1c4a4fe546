"""Master, which guesses the unseen hands and plays each move out. It needs NumPy and numba."""
