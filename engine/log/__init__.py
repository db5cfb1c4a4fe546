"""The log as values: its streams, its rows, and folding them into what they add up to."""
