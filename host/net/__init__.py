"""The host on a real network: addresses, sockets and HTTP."""

import os

# Importing aiohttp loads every root certificate, twice, which is slow. Nothing here uses TLS.
_certificates = os.environ.get("SSL_CERT_FILE")
os.environ["SSL_CERT_FILE"] = os.devnull
try:
    import aiohttp  # noqa: F401
finally:
    del os.environ["SSL_CERT_FILE"]
    if _certificates is not None:
        os.environ["SSL_CERT_FILE"] = _certificates
