"""Live tables: their seats, their matches, and what they do by themselves."""
