"""The card nights: each one's runner, and who is shown it."""
