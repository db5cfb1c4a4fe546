"""Standings and ratings, worked out from how each match ended."""
