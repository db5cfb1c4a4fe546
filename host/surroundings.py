"""The wall clock and the source of randomness, which a simulation replaces."""

import os
import time
from datetime import date

from engine.match.daily import utc_day


class Surroundings:
    def now(self) -> int:
        """Milliseconds since 1970."""
        return time.time_ns() // 1_000_000

    def random(self, size: int) -> bytes:
        return os.urandom(size)

    def today(self) -> date:
        return utc_day(self.now())
