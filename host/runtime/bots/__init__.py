"""Bots at work: for seats and hints, and in the background for reviews and par."""
