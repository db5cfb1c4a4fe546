"""Measuring one level against another, over the same deals from every chair."""
