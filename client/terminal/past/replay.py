"""A stored match in the replay."""

import asyncio
from typing import Any, cast

from msgspec.structs import replace

from client.protocol.replies import MatchSummary, Refused
from client.protocol.requests import GetRecord, ListMatches
from client.terminal.pages.page import Page
from client.terminal.past.page import PastPage
from client.terminal.replay.viewer import Viewer
from client.terminal.ui.frame import FramedApp, Sight
from engine.record import BadRecord, Record
from engine.record_file import read_records
from engine.values import MatchWon


class ReplayPage(PastPage):
    def __init__(self, parent: Page, number: int) -> None:
        super().__init__(parent)
        self._number = number
        self._viewer: Viewer | None = None
        self.load(self._fetch)

    async def _fetch(self) -> None:
        text = str(await self.stay.session.insist(GetRecord(self._number)))
        record = await asyncio.to_thread(_refereed, text)
        if isinstance(record, BadRecord):
            raise Refused("record", f"This match cannot be replayed. {record.sentence()}")
        if not record.events:
            raise Refused("record", f"No {record.game.round_word} of this match was finished.")
        match, *_ = await self.stay.answer(ListMatches(before=self._number + 1), list[MatchSummary])
        # A record alone goes by points, which in duplicate do not say who won.
        events = [event for event in record.events if not isinstance(event, MatchWon)]
        won = [MatchWon(match.winners)] if match.winners else []
        record, app = replace(record, events=(*events, *won)), cast(FramedApp[Any], self.app)
        self._viewer = Viewer(app, record, None, self.back, match.percents)

    def describe(self) -> Sight:
        return self._viewer.describe() if self._viewer else self.waiting(f"Match {self._number}")

    def leave(self) -> None:
        if self._viewer:
            self._viewer.stop()
        super().leave()


def _refereed(text: str) -> Record | BadRecord:
    records = (record for _, record in read_records([text.encode()]))
    return next(records, BadRecord("The host's record is empty."))
