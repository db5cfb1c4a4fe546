"""What a host is built on: its database, its keys, its settings and its workers."""

import logging
from collections.abc import Callable, Mapping

from sqlite_utils import Database

from engine.log.streams import HOST_STREAM
from host.domain.events import Founded, PlayerRemoved
from host.limits import Limits, Waits
from host.log.event_log import EventLog
from host.log.keys import Keys
from host.log.projections import rebuild
from host.log.recording import record_for_host
from host.log.rows import read_head
from host.runtime.background import Background
from host.runtime.bots.outside import OutsideBots, Program
from host.runtime.bots.pool import BotPool
from host.surroundings import Surroundings
from migrations import projections

logger = logging.getLogger("cardtable")


class Services:
    def __init__(
        self,
        db: Database,
        limits: Limits | None = None,
        waits: Waits | None = None,
        surroundings: Surroundings | None = None,
        bots: BotPool | None = None,
        outside: Mapping[str, Callable[[], Program]] | None = None,
    ) -> None:
        self.db = db
        self.limits = limits or Limits()
        self.waits = waits or Waits()
        self.surroundings = surroundings or Surroundings()
        self.bots = bots or BotPool()
        self.outside = OutsideBots(outside or {}, self.limits.outside_bots)
        self.background = Background()
        self.keys = Keys(db, self.surroundings.random)
        self.log = EventLog(db, self.keys.signing, self.surroundings)
        if not read_head(db, HOST_STREAM).version:
            self.log.commit([lambda: self.log.append_to_host(Founded(self.keys.signing_public))])
        if not projections.are_current(db):
            for damage in rebuild(db):
                logger.warning("%s It is set aside.", damage)
        if db["unlogged_removals"].count:
            self.log.commit([self._log_removals])

    def _log_removals(self) -> None:
        """Those that migration 003 found."""
        for (player,) in self.db.execute("SELECT player FROM unlogged_removals").fetchall():
            record_for_host(self.log, PlayerRemoved(player))
        self.db.execute("DELETE FROM unlogged_removals")

    def close(self) -> None:
        self.log.close()
        self.bots.close()
        self.background.close()
        self.outside.close()
