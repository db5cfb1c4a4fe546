"""Cards, the deal, the games and their bots. Pure: no I/O, clock or global randomness."""
