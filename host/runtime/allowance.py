"""How often each player may do something."""

import asyncio


class Allowance:
    """At most so many times in any stretch of so many seconds, over all of a player's devices."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._times: dict[str, list[float]] = {}

    def take(self, player: str) -> bool:
        """False if it is used up. Trying does not put off the time when it is not."""
        now = asyncio.get_running_loop().time()
        recent = [time for time in self._times.get(player, ()) if time > now - self._seconds]
        if len(recent) >= self._most:
            return False
        self._times[player] = [*recent, now]
        return True
