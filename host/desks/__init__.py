"""Answering requests. Each desk has a method for each of its requests, marked by `answers`."""
