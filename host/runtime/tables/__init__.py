"""The open tables: each one's runner, who is shown it, and their list."""
