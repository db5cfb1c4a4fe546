"""The protocol, and the clients that speak it."""
