"""The wall clock and the source of randomness, which a simulation replaces."""

import os
import time
from datetime import UTC, date, datetime


class Surroundings:
    def now(self) -> int:
        """Milliseconds since 1970."""
        return time.time_ns() // 1_000_000

    def random(self, size: int) -> bytes:
        return os.urandom(size)

    def today(self) -> date:
        return utc_day(self.now())


def utc_day(milliseconds: int) -> date:
    return datetime.fromtimestamp(milliseconds // 1000, UTC).date()
