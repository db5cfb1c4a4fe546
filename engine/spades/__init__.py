"""The rules of Spades."""
