"""The append-only log, and everything that is derived from it."""
