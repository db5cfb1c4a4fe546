"""The event log, the tables and the server."""

import sys

# sqlite-utils imports NumPy if it can, only to know its column types. That would add a tenth of
# a second and 15 MB to every start, so NumPy is hidden from it for the length of its import.
if "numpy" not in sys.modules:
    sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import sqlite_utils  # noqa: F401
    finally:
        del sys.modules["numpy"]
