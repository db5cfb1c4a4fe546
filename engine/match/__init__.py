"""A stored match: its events, their fold and its results. The host and the verifier share these."""
