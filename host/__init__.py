"""The event log, the tables and the server."""
