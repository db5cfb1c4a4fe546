"""The host on a real network: addresses, sockets and HTTP."""
