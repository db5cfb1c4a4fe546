"""The card table, as both a live match and a replay show it."""
