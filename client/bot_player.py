"""A bot in a person's place: it takes a seat over the network and plays one match."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from client.link import Shut
from client.protocol.replies import Refused
from client.protocol.requests import Leave, ListMatches, Name, Ready, Sit, TakeBack
from client.session import Session
from client.verifying import typed_view
from client.witness import Witness
from engine.values import View

Chooser = Callable[[View], Awaitable[str]]

_VERDICT_SECONDS = 3
_SECOND_THOUGHTS = ("stale", "turn", "paused", "disk", "no_match", "no_table", "not_seated")


class BotPlayer:
    def __init__(
        self, session: Session, choose: Chooser, pace: float, say: Callable[[str], None]
    ) -> None:
        self.witness = Witness(session)
        self._session = session
        self._choose = choose
        self._pace = pace
        self._say = say

    async def play_match(self, name: str, table: int | None, check: Callable[[str], None]) -> str:
        """Returns how the match ended. `check` may refuse the table's game. Raises Shut."""
        await self._get_in(name)
        tag = match = None
        while True:
            screen = await self._session.connected()
            at = screen["table"]
            seated = at and at["seat"] is not None
            if tag and seated and screen["play"] and screen["play"]["tag"] == tag:
                if at["stage"] == "over":
                    await self._see_last_verdict()
                    return "abandoned" if at["abandoned"] else "finished"
            elif tag and (status := await self._status_of(match)) != "running":
                return status
            if seated and at["stage"] != "over":
                check(at["game"])
                tag, match = screen["play"] and screen["play"]["tag"], at["match"]
                await self._act(screen)
            else:
                await self._sit(table, check)

    async def _get_in(self, name: str) -> None:
        session = self._session
        me = await session.until(lambda screen: screen["me"])
        if not me["admitted"]:
            raise Shut("A bot cannot knock; give it the whole invite, with the part after the #.")
        if not me["player"]:
            await session.insist(Name(name, numbered=True))

    async def _status_of(self, match: int | None) -> str:
        """Asked when the table has gone, as it does if the host restarts just after a match."""
        found = match and await self._session.insist(ListMatches(before=match + 1))
        return str(found[0]["status"]) if found else "abandoned"

    async def _sit(self, wanted: int | None, check: Callable[[str], None]) -> None:
        session = self._session
        if session.screen["table"]:
            await session.insist(Leave())
        if wanted is not None:
            for card in session.screen["lobby"]:
                if card["id"] == wanted:
                    check(card["game"])
            await session.insist(Sit(wanted))
            return
        if not _open_table(session.screen):
            self._say("Waiting for a table with a free seat.")
        card = await session.until(lambda screen: screen["table"] or _open_table(screen))
        check(card["game"])
        try:
            await session.request(Sit(card["id"]))
        except Refused as refusal:
            if refusal.code == "upgrade":
                raise
        if not session.screen["table"]:
            await asyncio.sleep(0.2)

    async def _act(self, screen: dict[str, Any]) -> None:
        session, table, play = self._session, screen["table"], screen["play"]
        seat = table["seats"][table["seat"]]
        try:
            if not play or table["paused_by"] or screen["host"]["trouble"]:
                pass
            elif seat["stood_in"]:
                await session.insist(TakeBack())
            elif table["seat"] in play["view"]["turn"]:
                pause = asyncio.sleep(self._pace)
                move, _ = await asyncio.gather(self._choose(typed_view(play["view"])), pause)
                await session.move(move, play)
            elif play["view"]["phase"] == "scored" and not seat["ready"]:
                await session.insist(Ready(play["view"]["round"]))
        except Refused as refusal:
            if refusal.code not in _SECOND_THOUGHTS:
                raise
            await asyncio.sleep(0.05)
            return
        await session.until(lambda now: now is not screen)

    async def _see_last_verdict(self) -> None:
        screen = self._session.screen
        if screen["table"] and screen["table"]["match"] and not screen["table"]["abandoned"]:
            with suppress(TimeoutError):
                async with asyncio.timeout(_VERDICT_SECONDS):
                    await self.witness.verdict_on(screen["play"]["view"]["round"])


def _open_table(screen: dict[str, Any]) -> dict[str, Any] | None:
    mine = (card for card in screen["lobby"] if card["mine"] and card["stage"] != "over")
    free = (card for card in screen["lobby"] if card["stage"] == "lobby" and card["bots"])
    return next(mine, None) or next(free, None)
