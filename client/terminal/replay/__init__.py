"""Stepping through a record at the same table that a live match uses."""
