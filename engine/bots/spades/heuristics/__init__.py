"""The rules of thumb of Casual, Steady and Sharp. They guess at no hand, and need no NumPy."""
