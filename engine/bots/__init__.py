"""Bots: functions from a seat's view, and dice, to a move with a reason."""
