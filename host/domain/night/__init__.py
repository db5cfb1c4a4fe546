"""The rules of a card night: its life, who sits where, and who won."""
