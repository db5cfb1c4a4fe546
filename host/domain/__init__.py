"""The rules of a table, of people, and of who may see what. Frozen values and pure functions."""
