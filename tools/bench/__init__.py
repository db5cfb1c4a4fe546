"""Measuring a real host process from outside (see docs/performance.md)."""
