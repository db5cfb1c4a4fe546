"""Checking a log against itself, the rules, the shuffles and guests' receipts."""
