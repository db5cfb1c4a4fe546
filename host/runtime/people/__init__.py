"""The host's people: who they are, how they get in, and what the owner can do about them."""
