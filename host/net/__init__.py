"""The host on a real network: addresses, sockets, the handshake and HTTP."""
